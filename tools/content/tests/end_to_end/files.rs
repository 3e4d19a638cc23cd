//! Small files of each format, written from their specifications.

/// Little-endian 16-bit fields.
pub fn words(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|&value| (value as u16).to_le_bytes()).collect()
}

/// Little-endian 32-bit fields.
pub fn longs(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

/// `table` is the palette, or the masks.
pub fn bmp(
    [width, height]: [i32; 2],
    bits: i32,
    packing: i32,
    table: &[i32],
    data: &[u8],
) -> Vec<u8> {
    let at = 54 + 4 * table.len() as i32;
    let header =
        longs(&[at + data.len() as i32, 0, at, 40, width, height, 1 | bits << 16, packing]);
    [b"BM", &header[..], &[0; 20], &longs(table), data].concat()
}

/// A 16x8 JPG, with a block of grey 168 and one of grey 108, for a camera held in `orientation`.
pub fn jpg(orientation: u8) -> Vec<u8> {
    let segment = |kind, body: &[u8]| [&[0xFF, kind, 0, body.len() as u8 + 2], body].concat();
    let one_code = |class, value| segment(0xC4, &[&[class, 1][..], &[0; 15], &[value]].concat());
    let entry = [0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0];
    [
        vec![0xFF, 0xD8],
        segment(0xE1, &[&b"Exif\0\0MM\0*\0\0\0\x08"[..], &entry].concat()),
        segment(0xDB, &[&[0][..], &[8; 64]].concat()),
        segment(0xC0, &[8, 0, 8, 0, 16, 1, 1, 0x11, 0]),
        one_code(0x00, 6),
        one_code(0x10, 0),
        segment(0xDA, &[1, 1, 0, 0, 63, 0]),
        vec![0x50, 0x06, 0xFF, 0xD9],
    ]
    .concat()
}

/// A TrueType font of 1,000 units to the em whose `A` is a box 500 wide and 750 high.
pub fn ttf() -> Vec<u8> {
    let big = |values: &[i16]| values.iter().flat_map(|v| v.to_be_bytes()).collect::<Vec<_>>();
    let tables = [
        (b"cmap", big(&[0, 1, 0, 3, 0, 12, 6, 12, 0, 65, 1, 1])),
        (b"glyf", big(&[1, 0, 0, 500, 750, 3, 0, 0x101, 0x101, 0, 0, 500, 0, 0, 750, 0, -750])),
        (b"head", big(&[&[1, 0, 0, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1000][..], &[0; 17]].concat())),
        (b"hhea", big(&[&[1, 0, 800, -200][..], &[0; 13], &[2]].concat())),
        (b"hmtx", big(&[500, 0, 750, 0])),
        (b"loca", big(&[0, 0, 17])),
        (b"maxp", big(&[0, 0x5000, 2])),
    ];
    let (mut file, mut bodies) = (big(&[1, 0, 7, 0, 0, 0]), Vec::new());
    for (tag, body) in tables {
        file.extend(tag);
        file.extend(big(&[0, 0, 0, 12 + 7 * 16 + bodies.len() as i16, 0, body.len() as i16]));
        bodies.extend(body);
    }
    [file, bodies].concat()
}

/// An `L` on the baseline, and a `→` that hangs under it.
pub const BDF: &str = "STARTFONT 2.1\nCHARSET_REGISTRY \"ISO10646\"\nCHARS 2
STARTCHAR L\nENCODING 76\nDWIDTH 5 0\nBBX 3 3 0 0\nBITMAP\n80\n80\nE0\nENDCHAR
STARTCHAR arrow\nENCODING 8594\nDWIDTH 4 0\nBBX 2 1 1 -1\nBITMAP\nc0\nENDCHAR\nENDFONT\n";

/// The chunks of an Aseprite file.
pub mod ase {
    use super::*;

    pub const VISIBLE: i32 = 1;
    pub const BACKGROUND: i32 = 8;
    pub const REFERENCE: i32 = 64;
    pub const IMAGE: i32 = 0;
    pub const GROUP: i32 = 1;
    pub const TILEMAP: i32 = 2;

    /// Each frame is its milliseconds and its chunks.
    pub fn file(
        [width, height]: [i32; 2],
        bits: i32,
        flags: i32,
        frames: &[(i32, Vec<Vec<u8>>)],
    ) -> Vec<u8> {
        let mut body = words(&[0xA5E0, frames.len() as i32, width, height, bits, flags, 0, 100]);
        body.resize(124, 0);
        for (duration_ms, chunks) in frames {
            let header = words(&[0xF1FA, chunks.len() as i32, *duration_ms, 0, 0, 0]);
            body.extend(sized(&[&header, &chunks.concat()]));
        }
        sized(&[&body])
    }

    fn sized(parts: &[&[u8]]) -> Vec<u8> {
        [longs(&[4 + parts.concat().len() as i32]), parts.concat()].concat()
    }

    fn text(text: &str) -> Vec<u8> {
        [words(&[text.len() as i32]), text.into()].concat()
    }

    /// One stored block, and its Adler-32.
    fn zlib(bytes: &[u8]) -> Vec<u8> {
        let add =
            |(a, b), &byte| ((a + u32::from(byte)) % 65521, (a + b + u32::from(byte)) % 65521);
        let ((a, b), length) = (bytes.iter().fold((1, 0), add), bytes.len() as i32);
        [&[0x78, 1, 1][..], &words(&[length, !length]), bytes, &(b << 16 | a).to_be_bytes()]
            .concat()
    }

    pub fn layer(flags: i32, kind: i32, depth: i32, mode: i32, opacity: i32) -> Vec<u8> {
        sized(&[&words(&[0x2004, flags, kind, depth, 0, 0, mode, opacity, 0]), &text("L"), &[0; 4]])
    }

    fn any_cel(layer: i32, [x, y, lift]: [i32; 3], kind: i32, body: &[&[u8]]) -> Vec<u8> {
        sized(&[
            &words(&[0x2005, layer, x, y]),
            &[255],
            &words(&[kind, lift]),
            &[0; 5],
            &body.concat(),
        ])
    }

    /// `at` is x, y and the z-index.
    pub fn cel(layer: i32, at: [i32; 3], size: [i32; 2], pixels: &[u8]) -> Vec<u8> {
        any_cel(layer, at, 2, &[&words(&size), &zlib(pixels)])
    }

    pub fn link(layer: i32, at: [i32; 3], frame: i32) -> Vec<u8> {
        any_cel(layer, at, 1, &[&words(&[frame])])
    }

    /// One row of tiles, whose top three bits flip in x, in y and diagonally.
    pub fn tilemap(layer: i32, tiles: &[i32]) -> Vec<u8> {
        let masks = longs(&[0x1FFF_FFFF, 1 << 31, 1 << 30, 1 << 29]);
        let size = words(&[tiles.len() as i32, 1, 32]);
        any_cel(layer, [0; 3], 3, &[&size, &masks, &[0; 10], &zlib(&longs(tiles))])
    }

    /// Indexed tiles of 2x2.
    pub fn tileset(pixels: &[u8]) -> Vec<u8> {
        let header = words(&[0x2023, 0, 0, 6, 0, pixels.len() as i32 / 4, 0, 2, 2, 1]);
        let packed = zlib(pixels);
        sized(&[&header, &[0; 14], &text("T"), &longs(&[packed.len() as i32]), &packed])
    }

    /// Index `i` is `i` in RGB555. User data follows it.
    pub fn reds() -> [Vec<u8>; 2] {
        let colours: Vec<u8> = (0..32).flat_map(|red| [0, 0, red << 3, 0, 0, 255]).collect();
        let palette = sized(&[&words(&[0x2019]), &longs(&[32, 0, 31, 0, 0]), &colours]);
        [palette, sized(&[&words(&[0x2020, 1, 0]), &text("note")])]
    }

    /// Each is its name, and its first frame, last frame and direction.
    pub fn tags(tags: &[(&str, [i32; 3])]) -> Vec<u8> {
        let tag =
            |(name, fields): &(&str, [i32; 3])| [words(fields), vec![0; 11], text(name)].concat();
        let all: Vec<u8> = tags.iter().flat_map(tag).collect();
        sized(&[&words(&[0x2018, tags.len() as i32, 0, 0, 0, 0]), &all])
    }

    /// Each key is its frame, x, y, width, height and pivot.
    pub fn slice(name: &str, keys: &[[i32; 7]]) -> Vec<u8> {
        let header = longs(&[keys.len() as i32, 2, 0]);
        sized(&[&words(&[0x2022]), &header, &text(name), &longs(keys.as_flattened())])
    }

    /// Four frames of 8x8, each with a dot of its own colour at (2, 3), and tags and slices.
    pub fn hero() -> Vec<u8> {
        let dot = |index| cel(0, [2, 3, 0], [1, 1], &[index]);
        let mut first = Vec::from(reds());
        first.extend([
            layer(VISIBLE, IMAGE, 0, 0, 255),
            tags(&[
                ("Walk", [0, 2, 0]),
                ("Back!", [1, 3, 1]),
                ("sway", [0, 2, 2]),
                ("sway", [1, 3, 3]),
            ]),
            slice("Pivot", &[[0, 0, 0, 8, 8, 4, 8], [3, 0, 0, 8, 8, 2, 8]]),
            slice("Sword", &[[1, 5, 1, 3, 2, 3, 1], [3, 0, 0, 0, 0, 0, 0]]),
            dot(1),
        ]);
        file(
            [8, 8],
            8,
            1,
            &[(17, first), (33, vec![dot(2)]), (50, vec![dot(3)]), (1, vec![dot(4)])],
        )
    }
}
