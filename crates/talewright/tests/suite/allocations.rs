//! What a zone's tick asks of the allocator, in the world of the crowd benchmark.

use talewright_core::ActorId;
use talewright_host::{
    Request,
    online::{Dossier, Hall, Ticket},
};

use crate::support::root;

const PLAYERS: u32 = 200;
/// By then every buffer has grown to its size.
const WARM: u64 = 200;

#[test]
fn a_tick_with_nothing_to_store_or_to_word_allocates_nothing() {
    let files = talewright::read_folder(&root().join("bench/crowd")).unwrap();
    let mut hall = Hall::open(talewright::load(&files).unwrap().game.into(), 1, Vec::new(), None).unwrap();
    for actor in (1..=PLAYERS).map(ActorId) {
        hall.connect(actor, "Walker", false, Ticket::default());
        hall.loaded(actor, Some(Dossier::default()));
    }
    hall.errands.spare_frames.resize_with(2 * PLAYERS as usize, || Vec::with_capacity(512));
    let steps = ["east", "west"].map(|way| format!(r#"{{"kind":"command","text":"move {way}"}}"#));
    let (mut quiet_ticks, mut frames) = (0, 0);
    for time in 1..=WARM + 80 {
        let counted = allocation_counter::measure(|| {
            for actor in (1..=PLAYERS).filter(|actor| u64::from(actor % 5) == time % 5) {
                hall.ask(ActorId(actor), Request::read(steps[time as usize / 5 % 2].as_bytes()).unwrap());
            }
            hall.tick(time);
        });
        let is_worded = hall.errands.parcels.iter().any(|(_, parcel)| !parcel.updates.is_empty());
        if time > WARM && hall.errands.batches.is_empty() && !is_worded {
            assert_eq!(counted.count_total, 0, "at tick {time}");
            (quiet_ticks, frames) = (quiet_ticks + 1, frames + hall.errands.parcels.len());
        }
        std::mem::take(&mut hall.errands.batches).iter().for_each(|batch| hall.acknowledge(batch.number));
        let sent = hall.errands.parcels.drain(..).map(|(_, parcel)| parcel.frame);
        hall.errands.spare_frames.extend(sent.filter(|frame| frame.capacity() >= 512));
    }
    assert!(quiet_ticks >= 70 && frames > 70 * PLAYERS as usize / 2, "{quiet_ticks} ticks, {frames} frames");
}
