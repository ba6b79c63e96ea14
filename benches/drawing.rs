//! What a frame costs: time to draw it, and bytes to send it.

use card_table::program::Rig;
use criterion::{Criterion, criterion_group, criterion_main};

fn playing(width: u16, height: u16) -> Rig {
    let mut rig = Rig::open("--seed 7", width, height);
    rig.frame();
    rig.type_keys(" ");
    rig
}

/// Laying out, drawing and encoding the changes, over whole deals.
fn frame_in_motion(criterion: &mut Criterion) {
    let mut rig = playing(200, 55);
    criterion.bench_function("frame-200x55", |bencher| {
        bencher.iter(|| {
            if !rig.is_moving() {
                rig.type_keys("r ");
            }
            rig.frame()
        });
    });
}

fn bytes_of_a_deal(_: &mut Criterion) {
    let mut rig = playing(80, 24);
    let frames: Vec<usize> =
        std::iter::from_fn(|| rig.is_moving().then(|| rig.frame().len())).collect();
    println!(
        "bytes-a-second-80x24 {}",
        frames.iter().sum::<usize>() * 60 / frames.len()
    );
}

criterion_group!(benches, frame_in_motion, bytes_of_a_deal);
criterion_main!(benches);
