//! How every example ends.

use std::io::{self, Write};
use std::process::ExitCode;

/// Reports an error in one line. A closed pipe is none: the reader has all that it wants.
pub fn finish(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    // Standard error may be closed too, and the exit status must still tell of the failure.
    _ = writeln!(io::stderr(), "error: {error:#}");
    ExitCode::FAILURE
}
