//! The grow stage: joins the stars in pairs, and grows a region out of each pair.

use std::ops::RangeInclusive;

use crate::games::star_battle::cells::{Cell, Cells};
use crate::games::star_battle::geometry::Geometry;
use crate::seed::Stream;

/// Connected regions of the given sizes that cover the grid and hold two stars each. `None` if a
/// star or a cell gets walled in.
pub(super) fn grow<const WORDS: usize>(
    geometry: &Geometry<WORDS>,
    stars: Cells<WORDS>,
    sizes: &RangeInclusive<u32>,
    stream: &mut Stream,
) -> Option<Vec<Cells<WORDS>>> {
    let mut free = geometry.all - stars;
    let mut unpaired = stars;
    let mut regions = Vec::new();
    // Pairing in reading order leaves no star stranded behind the others.
    while let Some(star) = unpaired.pop() {
        let path = path_to_partner(geometry, star, unpaired, free, stream)?;
        unpaired -= path;
        free -= path;
        regions.push(path);
    }
    spread(geometry, &mut regions, free, sizes, stream)?;
    let in_limits = |region: &Cells<WORDS>| sizes.contains(&region.len());
    regions.iter().all(in_limits).then_some(regions)
}

/// A shortest path over free cells from `star` to one of the nearest `partners`, both included.
fn path_to_partner<const WORDS: usize>(
    geometry: &Geometry<WORDS>,
    star: Cell,
    partners: Cells<WORDS>,
    free: Cells<WORDS>,
    stream: &mut Stream,
) -> Option<Cells<WORDS>> {
    // `reached[n]` holds the cells within n steps.
    let mut reached = vec![Cells::only(star)];
    let mut further = stream.below(2);
    let nearest = loop {
        let inner = reached[reached.len() - 1];
        let (ring, met) = (
            geometry.beside(inner) & (free - inner),
            geometry.beside(inner) & partners,
        );
        if ring.is_empty() || (!met.is_empty() && further == 0) {
            break met;
        }
        further -= u32::from(!met.is_empty());
        reached.push(inner | ring);
    };
    let mut end = Cells::only(nearest.any(stream)?);
    let mut path = end;
    while !path.contains(star) {
        let beside = geometry.beside(end);
        let closest = reached.iter().find(|cells| cells.meets(beside))?;
        end = Cells::only((*closest & beside).any(stream)?);
        path |= end;
    }
    Some(path)
}

/// Hands out the free cells one by one. Regions differ in appetite, so that they differ in size.
fn spread<const WORDS: usize>(
    geometry: &Geometry<WORDS>,
    regions: &mut [Cells<WORDS>],
    mut free: Cells<WORDS>,
    sizes: &RangeInclusive<u32>,
    stream: &mut Stream,
) -> Option<()> {
    let mut take_a_cell = |region: &mut Cells<WORDS>, stream: &mut Stream| {
        let has_room = region.len() < *sizes.end();
        let cell = (geometry.beside(*region) & free)
            .any(stream)
            .filter(|_| has_room)?;
        region.insert(cell);
        free.remove(cell);
        Some(())
    };
    // A region holds as many lots as its appetite, until it can grow no more.
    let mut lots = Vec::new();
    for (index, region) in regions.iter_mut().enumerate() {
        while region.len() < *sizes.start() {
            take_a_cell(region, stream)?;
        }
        lots.extend(std::iter::repeat_n(index, (1 + stream.index(4)).pow(2)));
    }
    while !lots.is_empty() {
        let drawn = lots[stream.index(lots.len())];
        if take_a_cell(&mut regions[drawn], stream).is_none() {
            lots.retain(|&lot| lot != drawn);
        }
    }
    free.is_empty().then_some(())
}
