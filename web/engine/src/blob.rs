//! A browser's file as an ordinary reader, a slice at a time.

use std::io::{self, Cursor, Read, Seek, SeekFrom};
use web_sys::{Blob, FileReaderSync};

const SLICE_BYTES: u64 = 2 << 20;

pub struct BlobReader<'b, F> {
    blob: &'b Blob,
    /// Where the slice begins.
    start: u64,
    slice: Cursor<Vec<u8>>,
    on_progress: F,
}

impl<'b, F: FnMut(u8)> BlobReader<'b, F> {
    /// `on_progress` gets a percentage before each slice of a file that has several.
    pub fn new(blob: &'b Blob, on_progress: F) -> Self {
        Self { blob, start: 0, slice: Cursor::default(), on_progress }
    }

    fn size(&self) -> u64 {
        self.blob.size() as u64
    }

    fn position(&self) -> u64 {
        self.start + self.slice.position()
    }

    fn load_slice(&mut self) -> Result<(), wasm_bindgen::JsValue> {
        let (start, size) = (self.position(), self.size());
        if size > SLICE_BYTES {
            (self.on_progress)((start * 100 / size) as u8);
        }
        let part = self.blob.slice_with_f64_and_f64(start as f64, (start + SLICE_BYTES) as f64)?;
        let bytes = js_sys::Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(&part)?.into()).to_vec();
        (self.start, self.slice) = (start, Cursor::new(bytes));
        Ok(())
    }
}

impl<F: FnMut(u8)> Read for BlobReader<'_, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.slice.position() >= self.slice.get_ref().len() as u64 && self.position() < self.size() {
            self.load_slice()
                .map_err(|_| io::Error::other("the browser cannot read it; it may be a folder, or have changed"))?;
        }
        self.slice.read(buffer)
    }
}

impl<F: FnMut(u8)> Seek for BlobReader<'_, F> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let target = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.size().checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position().checked_add_signed(offset),
        };
        let target = target.ok_or(io::ErrorKind::InvalidInput)?;
        match target.checked_sub(self.start).filter(|offset| *offset <= self.slice.get_ref().len() as u64) {
            Some(offset) => self.slice.set_position(offset),
            None => (self.start, self.slice) = (target, Cursor::default()),
        }
        Ok(target)
    }
}
