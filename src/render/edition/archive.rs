//! Zip archives with no date and no system of their own, which have the same bytes everywhere.

use std::io::Cursor;

use zip::write::{PreparedZipFile, SimpleFileOptions};
use zip::{CompressionMethod, System, ZipWriter};

use crate::error::Error;
use crate::message::{Message, message};

fn options(method: CompressionMethod) -> SimpleFileOptions {
    SimpleFileOptions::DEFAULT
        .system(System::Unix)
        .compression_method(method)
}

fn cannot_pack(error: zip::result::ZipError) -> Error {
    Error::new(message!("cannot-pack", error = Message::library(error)))
}

pub(crate) fn stored(path: &str, bytes: &[u8]) -> Result<PreparedZipFile, Error> {
    PreparedZipFile::from_data(path, options(CompressionMethod::Stored), bytes).map_err(cannot_pack)
}

pub(crate) fn compressed(path: &str, bytes: &[u8]) -> Result<PreparedZipFile, Error> {
    let fast = options(CompressionMethod::Deflated).compression_level(Some(1));
    PreparedZipFile::from_data(path, fast, bytes).map_err(cannot_pack)
}

pub(crate) fn pack(files: impl IntoIterator<Item = PreparedZipFile>) -> Result<Vec<u8>, Error> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        archive.add_prepared_file(file).map_err(cannot_pack)?;
    }
    Ok(archive.finish().map_err(cannot_pack)?.into_inner())
}
