//! Ctrl-C and SIGTERM. They end the process at once, unless a command has work to save first.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

pub(crate) const EXIT_STATUS: u8 = 130;

static EXIT_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static RECEIVED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted;

pub(crate) fn install_handlers() -> io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_shutdown(signal, EXIT_STATUS.into(), EXIT_AT_ONCE.clone())?;
        flag::register(signal, RECEIVED.clone())?;
    }
    // With a handler, passing `ulimit -f` is a failed write and not sudden death.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    Ok(())
}

/// From here on a signal only makes [`check`] fail, which every long loop calls.
pub(crate) fn defer() {
    EXIT_AT_ONCE.store(false, Ordering::SeqCst);
}

pub(crate) fn check() -> Result<(), Interrupted> {
    if RECEIVED.load(Ordering::Relaxed) {
        Err(Interrupted)
    } else {
        Ok(())
    }
}
