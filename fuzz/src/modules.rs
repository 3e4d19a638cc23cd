//! The smallest modules that play something, since the games have none.

/// Two channels of four rows, and one instrument with an envelope.
pub(crate) fn xm() -> Vec<u8> {
    let mut file = format!("Extended Module: {:20}\x1A{:20}", "", "FastTracker v2.00").into_bytes();
    // The header, the order, and a pattern's header.
    add(&mut file, &[0x104, 21, 0, 1, 0, 2, 1, 1, 1, 3, 125], 23);
    file.extend([9, 0, 0, 0, 0, 4, 0, 24, 0]);
    file.extend([49, 1, 0x30, 4, 0x84, 53, 1, 0, 0xA, 2, 0x98, 0xE, 0x92, 0x80]);
    file.extend([0x81, 97, 56, 1, 0xC4, 3, 9, 0x80, 0x80, 0x80]);
    // The instrument, its envelopes' points and their settings.
    add(&mut file, &[263], 27);
    add(&mut file, &[1, 40], 102);
    add(&mut file, &[0, 64, 4, 30, 9, 0], 96);
    add(&mut file, &[3, 1, 0, 0, 3], 38);
    // A looped sample of 16 bytes, as their differences.
    add(&mut file, &[16, 0, 0, 0, 16, 0, 64, 128 << 8 | 1], 40);
    file.extend([12; 16]);
    file
}

/// Four channels, one sample, and a pattern that is left after its second row.
pub(crate) fn protracker() -> Vec<u8> {
    let mut file = vec![0; 1084 + 1024];
    file[42..50].copy_from_slice(&[0, 8, 0, 64, 0, 0, 0, 8]);
    file[950] = 1;
    file[1080..1092].copy_from_slice(b"M.K.\x01\xAC\x14\x84\x01\x53\x10\x47");
    file[1100..1104].copy_from_slice(&[0, 0, 0xD, 0]);
    file.extend((0..16).map(|at| at * 16));
    file
}

/// Appends numbers of 16 bits, padded to `length` bytes.
fn add(file: &mut Vec<u8>, numbers: &[u16], length: usize) {
    let end = file.len() + length;
    file.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    file.resize(end, 0);
}
