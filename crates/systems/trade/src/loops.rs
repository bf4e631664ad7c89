//! Finds a round of buying and selling that makes money from nothing.

use talewright_core::Builder;

use crate::shop::{Deal, Market, Shop};

/// A deal as an exchange of one item for another.
struct Edge<'a> {
    from: usize,
    to: usize,
    /// How many of the second one of the first is worth.
    rate: f64,
    shop: &'a Shop,
    deal: &'a Deal,
}

/// What something free is taken to cost, so that a round through it comes out ahead.
const NEXT_TO_NOTHING: f64 = 1e-9;
/// More than rounding can add to a round that only breaks even.
const GAIN: f64 = 1.0 + 1e-9;

/// Says whether there is any.
pub(crate) fn report(builder: &mut Builder<'_>, market: &Market) -> bool {
    const MOST_REPORTS: usize = 20;
    let deals = market.shops.iter().flat_map(|shop| shop.deals.iter().map(move |deal| (shop, deal)));
    let endless = deals.filter(|(_, deal)| deal.stock.is_none() && (deal.is_purchase || deal.price > 0));
    let mut edges: Vec<Edge<'_>> = endless
        .map(|(shop, deal)| {
            let (item, money, price) =
                (deal.item as usize, shop.currency as usize, f64::from(deal.price).max(NEXT_TO_NOTHING));
            let (from, to, rate) = if deal.is_purchase { (money, item, 1.0 / price) } else { (item, money, price) };
            Edge { from, to, rate, shop, deal }
        })
        .collect();
    let mut currencies: Vec<u32> = market.shops.iter().map(|shop| shop.currency).collect();
    currencies.sort_unstable();
    currencies.dedup();
    for reported in 0..MOST_REPORTS {
        let Some(mut round) = gainful_round(&edges, market.items().all.len(), 2 * currencies.len()) else {
            return reported > 0;
        };
        let first = round.iter().position(|&edge| edges[edge].deal.is_purchase).unwrap_or_default();
        round.rotate_left(first);
        let steps = round.iter().map(|&edge| {
            let Edge { shop, deal, .. } = edges[edge];
            let [item, money] = [deal.item, shop.currency].map(|item| &market.items().get(item).naming.id);
            let verb = if deal.is_purchase { "buy" } else { "sell" };
            format!("{verb} `{item}` at `{}` for {} `{money}`", shop.naming.id, deal.price)
        });
        let message =
            format!("a buy-and-sell loop makes money from nothing: {}", steps.collect::<Vec<_>>().join(", then "));
        let last = edges.remove(round[round.len() - 1]);
        builder.warn(last.deal.span, message, "lower this price, raise the other, or give the seller a `stock`");
    }
    true
}

/// Bellman and Ford's method. Every deal has a currency on one side, so no round is longer than `longest`.
fn gainful_round(edges: &[Edge<'_>], items: usize, longest: usize) -> Option<Vec<usize>> {
    let (mut most, mut reached_by, mut improved) = (vec![1.0; items], vec![usize::MAX; items], None);
    for _ in 0..=2 * longest + 2 {
        improved = None;
        for (index, edge) in edges.iter().enumerate() {
            if most[edge.from] * edge.rate > most[edge.to] * GAIN {
                (most[edge.to], reached_by[edge.to], improved) = (most[edge.from] * edge.rate, index, Some(edge.to));
            }
        }
        if most.iter().any(|amount| *amount > 1e200) {
            break;
        }
        improved?;
    }
    let back = |item: &usize| edges.get(reached_by[*item]).map(|edge| edge.from);
    let within = std::iter::successors(improved, back).nth(items)?;
    let others = std::iter::successors(back(&within), back).take_while(|&item| item != within);
    let mut round: Vec<usize> = [within].into_iter().chain(others).map(|item| reached_by[item]).collect();
    round.reverse();
    Some(round)
}
