//! The library as WebAssembly, for `book.test.mjs`: a book's files go in, and its editions come out.
//!
//! Both travel as a list: each path and each file in turn, after its length in four bytes.

#![allow(unsafe_code, reason = "an export needs a fixed name")]

use std::collections::BTreeMap;
use std::sync::Mutex;

use defis::{Book, BuildOptions, Error, Format, build_in_memory};

static LIST: Mutex<Vec<u8>> = Mutex::new(Vec::new());

fn field<'a>(list: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(list.split_off(..4)?.try_into().ok()?);
    list.split_off(..length as usize)
}

fn editions(mut list: &[u8]) -> Result<BTreeMap<String, Vec<u8>>, Error> {
    let file = || {
        Some((
            str::from_utf8(field(&mut list)?).ok()?,
            field(&mut list)?.to_vec(),
        ))
    };
    let mut options = BuildOptions::default();
    options.formats = vec![Format::Html, Format::Typst, Format::Epub];
    Ok(build_in_memory(&Book::from_files(std::iter::from_fn(file))?, &options)?.files)
}

/// Gives the list this length, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn list(length: usize) -> *mut u8 {
    let mut list = LIST.lock().unwrap();
    list.resize(length, 0);
    list.as_mut_ptr()
}

/// Replaces the sources in the list by what they build, and returns its new length.
#[unsafe(no_mangle)]
pub extern "C" fn build() -> usize {
    let mut list = LIST.lock().unwrap();
    let files =
        editions(&list).unwrap_or_else(|error| [("error".into(), error.to_string().into())].into());
    list.clear();
    for field in files
        .iter()
        .flat_map(|(path, bytes)| [path.as_bytes(), bytes])
    {
        list.extend((field.len() as u32).to_le_bytes());
        list.extend(field);
    }
    list.len()
}
