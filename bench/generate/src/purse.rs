//! Small random games about one purse, which can hold far more than the prover lists at first.

use talewright_content::Files;
use talewright_core::Stream;

pub fn random_purse(seed: u64) -> Files {
    let dice = &mut Stream::new(seed, "purse");
    let unit = [1, 2, 5][dice.below(3) as usize];
    let (start, most) = (unit * dice.below(4), unit * (40 + dice.below(30)) + dice.below(2));
    let mut all = vec![
        format!("<var id='gold' start='{start}' min='0' max='{most}'/>"),
        format!("<scene id='s0'><exit to='s1' if='$gold gte {}'/></scene>", unit * dice.below(8)),
        format!("<scene id='s1'>{}</scene>", ["", "<exit to='s0'/>"][dice.below(2) as usize]),
    ];
    let deals = 3 + dice.below(3);
    for deal in 0..deals {
        let (amount, place) = (unit * (1 + dice.below(6)), dice.below(2));
        let kind = ["once", "repeat"][dice.below(2) as usize];
        let is_last = deal + 1 == deals;
        let (test, change) = match dice.below(5) {
            _ if deal == 0 => ("true".to_owned(), format!("+ {amount}")),
            0 if !is_last => (format!("$gold lt {}", 2 * amount), format!("+ {amount}")),
            1 if !is_last => ("true".to_owned(), format!("- {amount}")),
            2 => (format!("$gold == {amount}"), format!("- {amount}")),
            _ => (format!("$gold gte {amount}"), format!("- {amount}")),
        };
        let ending = if is_last { format!(" ending='win' requires='e{}'", dice.below(deal)) } else { String::new() };
        all.push(format!(
            "<action id='a{deal}' at='s{place}'/><event id='e{deal}' action='a{deal}' kind='{kind}' if='{test}'{ending}>\
             <set var='gold' to='$gold {change}'/></event>"
        ));
    }
    crate::game("", &all)
}
