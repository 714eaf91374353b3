use super::*;
use crate::app::screens::level_map::LevelMapScreen;
use crate::game::CHAPTER_LEVELS;

fn win_levels(services: &Services, levels: std::ops::RangeInclusive<u8>) {
    levels.for_each(|level| add_win(services, &format!("campaign-{level:02}-4")));
}

#[test]
fn it_keeps_its_chapter_until_a_further_level_opens() {
    let mut map = Alone::open(|services| {
        win_levels(services, 1..=CHAPTER_LEVELS);
        LevelMapScreen::after(Some(2))
    });
    assert_eq!((map.screen().chapter, map.screen().furthest()), (0, CHAPTER_LEVELS.into()));
    map.input(|map, _| map.show_chapter(2));
    map.refresh();
    assert_eq!(map.screen().chapter, 2);
    win_levels(&map.services, CHAPTER_LEVELS + 1..=CHAPTER_LEVELS + 1);
    map.refresh();
    assert_eq!(map.screen().chapter, 1);
}
