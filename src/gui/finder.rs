//! macOS names a double-clicked file to the application's delegate, and not on the command line.

use std::path::PathBuf;
use std::sync::OnceLock;

use objc2::runtime::{AnyObject, ClassBuilder, Sel};
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::NSApplication;
use objc2_foundation::{NSArray, NSDictionary, NSString, NSURL, NSUserDefaults, ns_string};

type Open = Box<dyn Fn(Vec<PathBuf>) + Send + Sync>;

static OPEN: OnceLock<Open> = OnceLock::new();

/// Once the event loop is made, and before it runs. winit insists on a delegate of its own class,
/// so this makes it one of a subclass.
pub fn watch(open: impl Fn(Vec<PathBuf>) + Send + Sync + 'static) -> Option<()> {
    OPEN.set(Box::new(open)).ok()?;
    let delegate = NSApplication::sharedApplication(MainThreadMarker::new()?).delegate()?;
    let delegate: &AnyObject = (*delegate).as_ref();
    let mut class = ClassBuilder::new(c"LinkslideDelegate", delegate.class())?;
    // SAFETY: the method has the types that AppKit declares, and the subclass adds no field.
    unsafe {
        class.add_method(sel!(application:openURLs:), hear as extern "C" fn(_, _, _, _));
        AnyObject::set_class(delegate, class.register());
    }
    // AppKit would take the command line's words for files too.
    let (key, no) = (ns_string!("NSTreatUnknownArgumentsAsOpen"), ns_string!("NO"));
    let defaults = NSDictionary::<NSString, AnyObject>::from_slices(&[key], &[no]);
    // SAFETY: the value is a string, as a property list's may be.
    unsafe { NSUserDefaults::standardUserDefaults().registerDefaults(&defaults) };
    Some(())
}

extern "C" fn hear(_: &AnyObject, _: Sel, _: &AnyObject, urls: &NSArray<NSURL>) {
    if let Some(open) = OPEN.get() {
        open(urls.iter().filter_map(|url| url.to_file_path()).collect());
    }
}
