//! `defis table`.

use serde_json::json;

use crate::support::{assert_holds, defis};

#[test]
fn kayles_in_each_format() {
    let values = [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1];
    assert_eq!(
        defis("table kayles --max 13 --format json").json(),
        json!({"game": "kayles", "values": values, "largest": 6, "period": null, "preperiod": null})
    );
    assert_eq!(
        defis("table kayles --max 2 --format csv").ok(),
        "n,value\n0,0\n1,1\n2,2\n"
    );
    assert_holds(
        &defis("table kayles --max 13").ok(),
        &["10 |  2  6  4  1\n", "none is proved"],
    );
}

#[test]
fn a_period_is_claimed_only_once_proved() {
    assert!(defis("table kayles --max 150 --format json").json()["period"].is_null());
    assert_holds(
        &defis("table kayles --max 200").ok(),
        &["Period: 12, from 71"],
    );
    assert_eq!(
        defis("table kayles --max 1_000_000_000_000_000 --summary --format csv").ok(),
        "game,largest,period,preperiod\n\"kayles\",8,12,71\n"
    );
}

#[test]
fn games_of_two_numbers() {
    let wythoff = defis("table wythoff --max 2 --format json").json();
    assert_eq!(wythoff["values"], json!([[0, 1, 2], [1, 2, 0], [2, 0, 1]]));
    assert_eq!(
        defis("table chomp --max 1 --format csv").ok(),
        "a,b,value\n0,0,\n0,1,\n1,0,\n1,1,0\n"
    );
    assert_holds(&defis("table chomp --max 2").ok(), &["1 | - 0 1\n"]);
}

#[test]
fn what_has_no_table_says_so() {
    defis("table staircase --max 3").fails(2, &["no table"]);
    defis("table kayles 3 --max 3").fails(2, &["with no position"]);
}
