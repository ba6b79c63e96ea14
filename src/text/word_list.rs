//! Lists of known words, each kept as one text.

/// Whether it is, in any letter case, one of these words in lower case, which spaces part.
pub fn is_among(word: &str, known: &str) -> bool {
    // This is asked of nearly every word, so only those that start alike are compared.
    let first = word.bytes().next().unwrap_or_default().to_ascii_lowercase();
    let places = memchr::memchr_iter(first, known.as_bytes());
    let starts = places.filter(|&place| place == 0 || known[..place].ends_with(' '));
    let mut alike = starts.filter_map(|start| known[start..].split(' ').next());
    alike.any(|one| one.eq_ignore_ascii_case(word))
}
