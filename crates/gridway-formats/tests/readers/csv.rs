//! CSV and TSV, as spreadsheets and editors export them.

use crate::*;

fn by_value(text: &str) -> Result<Map, Error> {
    read("a.csv", text, &plain().cost_values(true))
}

#[test]
fn every_export_of_one_table_reads_alike() {
    for text in [
        "1,1.5,0\n2,-1,1\n",
        "\u{feff}1,1.5,0\r\n2,-1,1",
        "1,1.5,0\r2,-1,1\r",
        "1;1,5;0\n2;-1;1\n",
        "1\t1,5\t0\n2\t-1\t1\n",
        "\"1\",\"1,5\",\"0\"\n\"2\", \"-1\", \"1\"\n",
        "1, 1.5, 0,\n2, -1, 1\n",
        "1,1.5,0,,\n\n  \n2,-1,1,,\n,,,,\n",
        "1.0,15e-1,0.00\n2,-1,1\n",
        "sep=;\n1;1,5;0\n2;-1;1\n",
        "The cave\n\n1,1.5,0\n2,-1,1\n",
        "The cave;;\n;;\n1;1,5;0\n;;\n2;-1;1\n",
        "Cave, upper floor, east, draft\n1,1.5,0\n2,-1,1\n",
        "Saved,2024-01-05\nBy,me\n1,1.5,0\n2,-1,1\n",
        "1 1.5 0\n2 -1 1\n",
        "Cave, east\n  1.0e+00  1.5   0 \n  2.0e+00   -1   1 \n",
        ",0,1,2\n0,1,1.5,0\n1,2,-1,1\n",
        "The cave\n;;;;\n;;A;B;C\n;1;1;1,5;0\n;2;2;-1;1\n",
        ",V1,V2,V3\n1.0,1,1.5,0\n2.0,2,-1,1\n",
        "A,B,C\n1,1.5,0\n2,-1,1\n",
        ",,,\n,1,1.5,0\n,2,-1,1\n",
    ] {
        assert_eq!(drawn(&by_value(text).expect(text)), ".(1.5)#/(2)#.", "{text:?}");
    }
}

#[test]
fn a_number_is_its_price_after_an_edit_too() {
    let mut map = by_value("1.5,2,3,4").unwrap();
    for (x, number) in [(1, "1.5"), (2, "0"), (3, "70")] {
        map.grid.set((x, 0), number).unwrap();
    }
    assert_eq!(drawn(&map), "(1.5)(1.5)#(70)");
}

#[test]
fn numbers_have_no_price_until_they_are_given_one() {
    let map = read("a.csv", "\n0,1\n\n1, grass ", &plain()).unwrap();
    assert_eq!(terrains(&map), "0 1/1 grass");
    assert_refused(map.check_prices(), &["'0' (line 2, column 1)", "'grass' (line 4, column 2)"]);
    assert_refused(read("a.tsv", "0\t1", &plain()).unwrap().check_prices(), &["--costs values"]);
}

#[test]
fn a_price_for_a_number_covers_its_other_spellings() {
    let text = "1.0;0.000e+00;2,50;-0";
    assert_eq!(drawn(&read("a.csv", text, &costs("0=wall,2.5=3,*=1")).unwrap()), ".#(3)#");
    assert_eq!(drawn(&read("a.csv", text, &costs("1.0=wall,1=2,*=1")).unwrap()), "#...");
    assert_eq!(
        drawn(&read("a.csv", "0,5,7", &costs("0=2,5=wall").cost_values(true)).unwrap()),
        "(2)#(7)"
    );
}

#[test]
fn blank_cells_are_floor_in_a_sheet_that_marks_only_walls() {
    let map = read("a.csv", ",,\nx,,x\n,,\n,x,\n", &costs("x=wall,*=1")).unwrap();
    assert_eq!(drawn(&map), ".../#.#/.../.#.");
    assert_warned(&map, "empty cells");
    let corridor = "x,x\n,\nx,x\n";
    assert_eq!(drawn(&read("a.csv", corridor, &costs("x=wall,=1")).unwrap()), "##/../##");
    assert_warned(&read("a.csv", corridor, &costs("x=wall")).unwrap(), "line 2");
}

#[test]
fn headers_come_off_where_they_are_said_to_be() {
    for (headers, expected) in
        [("none", "7 0 1/3 5 6"), ("top", "3 5 6"), ("left", "0 1/5 6"), ("both", "5 6")]
    {
        let map = read("a.csv", "7,0,1\n3,5,6", &option("headers", headers)).unwrap();
        assert_eq!(terrains(&map), expected);
    }
    assert_eq!(terrains(&read("a.csv", "A,B\n5,6", &option("headers", "top")).unwrap()), "5 6");
    assert_eq!(terrains(&read("a.csv", ",V1,V2\n1,x,.\n2,.,x", &plain()).unwrap()), "x ./. x");
    assert_warned(&by_value("1,1\n2,1\n3,1").unwrap(), "row numbers");
}

#[test]
fn what_excel_leaves_off_is_put_back() {
    let sheet = format!("{}x\n{}x,,x\n", "x,,x\n".repeat(16), "\n".repeat(15));
    let map = read("a.csv", sheet, &costs("x=wall,=1")).unwrap();
    assert_eq!(drawn(&map), format!("{}#../{}#.#", "#.#/".repeat(16), ".../".repeat(15)));
    assert_warned(&read("a.csv", "x,,x\nx\n", &costs("x=wall,=1")).unwrap(), "short rows");
}

#[test]
fn what_may_be_misread_is_reported() {
    assert_warned(&by_value("Cave\n1,1").unwrap(), "line 1 is left out as a title");
    assert_warned(&read("a.csv", "x,X", &costs("x=wall,*=1")).unwrap(), "cover 'X' (line 1)");
    assert_warned(&by_value("0,1,2,3\n1,1,1,1").unwrap(), "column numbers");
    assert_warned(&read("a.csv", "5,-2147483643", &costs("5=wall,*=1")).unwrap(), "flipped");
    assert_refused(by_value("1,1\n1,\n1,1").unwrap().check_prices(), &["'' (line 2, column 2)"]);
    assert_refused(by_value("1,NaN").unwrap().check_prices(), &["'NaN'"]);
}

#[test]
fn a_table_that_is_no_map_is_refused() {
    for (text, words) in [
        ("1,1,1\r\n\r\n1,1\r\n", ["ragged", "line 3"]),
        ("1,1\n1,1,1\n1,1,1\n", ["ragged", "line 1"]),
        ("1,1\n1,5000\n", ["line 2", "'5000'"]),
        ("1;1,000\n", ["line 1", "thousands"]),
        ("1,1\n1,\"1\n1,1\n", ["line 2", "quote"]),
        ("1|0|1\n1|1|1\n", ["line 1", "separated"]),
        ("y,0,1\n0,1,1\n1,1,1\n2,1,1\n", ["row numbers", "--headers both"]),
        (",,\n,,\n", ["a.csv", "empty"]),
        (&"1,".repeat(70_000), ["line 1", "too long"]),
        (&"1\n".repeat(70_000), ["too large", "65535"]),
    ] {
        assert_refused(by_value(text), &words);
    }
}
