// A game that uses both entry points, with no set-up for its bundler. It logs two costs.
import { Grid, init } from "gridway";
import * as formats from "gridway/formats";

Promise.all([init(), formats.init()]).then(() => {
  const grids = [Grid.fromText(".#.\n..."), formats.Grid.fromFile("map.txt", ".7.")];
  console.log(`costs ${grids.map((grid) => grid.path([0, 0], [2, 0]).cost)}`);
});
