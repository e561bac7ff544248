//! The one embedded font. It has printable ASCII and `× · … ← → − – ≤ ≥ ≡ Σ φ è`; other words stay in message text.

use std::sync::{Arc, LazyLock};

use resvg::usvg::{self, fontdb::Database};

static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_font_data(include_bytes!("DejaVuSans-Bold-subset.ttf").to_vec());
    fonts.set_sans_serif_family(FAMILY);
    Arc::new(fonts)
});

const FAMILY: &str = "DejaVu Sans";

/// Options under which an SVG's text is set in the embedded font.
pub fn svg_options() -> usvg::Options<'static> {
    usvg::Options { font_family: FAMILY.to_owned(), fontdb: FONTS.clone(), ..usvg::Options::default() }
}
