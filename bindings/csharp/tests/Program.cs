// Runs the tests: `Tests WORKED.jsonl`. A failed check throws.

using System;

var cases = Worked.Run(args[0]);
Api.Run();
World.Run();
Console.WriteLine($"{cases} worked cases and the API's checks pass");
