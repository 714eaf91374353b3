use super::*;
use crate::app::dialogs::crop::CropDialog;
use crate::app::screens::gallery::GalleryScreen;
use crate::app::services::RANDOM;
use crate::rules::Size;

fn with_photo() -> (Alone<GalleryScreen>, String) {
    let mut key = String::new();
    let mut gallery = Alone::open(|services| {
        key = add_photo(services).key;
        GalleryScreen
    });
    gallery.input(|gallery, cx| gallery.choose_picture(cx, &key));
    (gallery, key)
}

#[test]
fn play_and_f2_deal_what_is_chosen() {
    let (mut gallery, key) = with_photo();
    gallery.input(|gallery, cx| gallery.choose_square(cx, 5));
    for opened in [gallery.command(Command::Yes), gallery.hear(&Request::NewGame).unwrap()] {
        let record = opened_game(&opened);
        assert_eq!((record.code.mode, &record.look), (Mode::slide(Size::new(5, 5)), &key));
    }
}

#[test]
fn a_crop_is_kept_with_its_photo_and_gives_the_board_its_shape() {
    let (mut gallery, key) = with_photo();
    let opened = gallery.input(|gallery, cx| gallery.crop_photo(cx));
    let mut dialog: Alone<CropDialog> = gallery.follow(opened);
    dialog.input(|dialog, _| dialog.reshape(0));
    let shape = dialog.screen().shapes[0];
    assert!(dialog.input(|dialog, cx| dialog.accept(cx)).pops());
    assert_eq!(dialog.services.options.settings.slide_size, shape);
    assert_eq!(dialog.services.user_images.photo(&key).unwrap().crop.unwrap().shape(), shape);
}

#[test]
fn a_photo_is_shared_at_once_and_removed_only_after_a_yes() {
    let (mut gallery, key) = with_photo();
    gallery.input(|gallery, cx| gallery.share_photo(cx));
    let asked = gallery.input(|gallery, cx| gallery.remove_photo(cx));
    answer(&mut gallery, &asked, "Remove this photo?", Answer::No);
    assert!(gallery.services.user_images.photo(&key).unwrap().is_shared);
    answer(&mut gallery, &asked, "Remove this photo?", Answer::Yes);
    assert!(gallery.services.user_images.photos.is_empty());
    assert_eq!(gallery.services.options.settings.picture, RANDOM);
}
