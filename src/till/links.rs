//! Which links may reach a buyer's page.

/// Browsers skip tabs and line breaks, even inside a scheme.
fn has_scheme(link: &str, schemes: &[&str]) -> bool {
    let bare = link.replace(|letter| letter <= ' ', "").to_ascii_lowercase();
    schemes.iter().any(|scheme| bare.starts_with(scheme))
}

pub fn is_web_page(link: &str) -> bool {
    has_scheme(link, &["https://", "http://"])
}

/// Whether a browser would neither run it, nor show it in place of a page.
pub fn is_harmless(link: &str) -> bool {
    !has_scheme(link, &["javascript:", "vbscript:", "data:", "blob:", "file:", "filesystem:", "about:"])
}
