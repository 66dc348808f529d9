//! Unicode's normal forms, and its case folding.
//!
//! The page's module is built with `--cfg host_unicode`, and borrows them from the browser: the
//! tables would be a quarter of its download.

#[derive(Clone, Copy)]
#[repr(u32)]
pub(crate) enum Form {
    /// NFC.
    Composed,
    /// NFD.
    Decomposed,
    /// NFKD, without the combining marks.
    Plain,
    /// Case-folded.
    Caseless,
}

pub(crate) fn normalized(text: &str, form: Form) -> String {
    match form {
        _ if !text.is_ascii() => beyond_ascii(text, form),
        Form::Caseless => text.to_ascii_lowercase(),
        Form::Composed | Form::Decomposed | Form::Plain => text.to_owned(),
    }
}

#[cfg(not(host_unicode))]
fn beyond_ascii(text: &str, form: Form) -> String {
    use caseless::Caseless;
    use unicode_normalization::UnicodeNormalization;
    use unicode_normalization::char::is_combining_mark;

    match form {
        Form::Composed => text.nfc().collect(),
        Form::Decomposed => text.nfd().collect(),
        Form::Plain => text.nfkd().filter(|&c| !is_combining_mark(c)).collect(),
        Form::Caseless => text.chars().default_case_fold().collect(),
    }
}

#[cfg(host_unicode)]
fn beyond_ascii(text: &str, form: Form) -> String {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        /// Gives the length of the result, and writes it only if there is `room`.
        fn normalize(form: Form, text: *const u8, length: usize, to: *mut u8, room: usize)
        -> usize;
    }

    let mut bytes = vec![0; 2 * text.len()];
    loop {
        let room = bytes.len();
        // SAFETY: the host reads within `text`, and writes within `bytes`.
        let length =
            unsafe { normalize(form, text.as_ptr(), text.len(), bytes.as_mut_ptr(), room) };
        bytes.resize(length, 0);
        if length <= room {
            return String::from_utf8(bytes).unwrap_or_default();
        }
    }
}
