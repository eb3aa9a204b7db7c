/// Reads ASCII text from left to right. A small letter reads as its capital.
///
/// A mistake does not stop the reading. It is remembered, and [`Cursor::is_complete`] reports it at the end.
pub(crate) struct Cursor<'a> {
    text: &'a [u8],
    position: usize,
    is_valid: bool,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), position: 0, is_valid: true }
    }

    /// How many bytes have been read.
    pub(crate) fn position(&self) -> usize {
        self.position
    }

    /// Whether all of the text was read, with no mistake.
    pub(crate) fn is_complete(&self) -> bool {
        self.is_valid && self.position == self.text.len()
    }

    /// Notes a mistake unless `condition` holds.
    pub(crate) fn require(&mut self, condition: bool) {
        self.is_valid &= condition;
    }

    /// Reads the next byte if it is from `least` to `most`.
    pub(crate) fn take(&mut self, least: u8, most: u8) -> Option<u8> {
        let next = self.text.get(self.position)?.to_ascii_uppercase();
        (least <= next && next <= most).then(|| {
            self.position += 1;
            next
        })
    }

    /// Reads `byte` if it is next.
    pub(crate) fn accept(&mut self, byte: u8) -> bool {
        self.take(byte, byte).is_some()
    }

    /// Reads `byte`, which must be next.
    pub(crate) fn expect(&mut self, byte: u8) {
        self.is_valid &= self.accept(byte);
    }

    /// Reads up to `most` digits, and returns their value and how many there were. The value stops growing
    /// once it is past a million.
    pub(crate) fn digits(&mut self, most: usize) -> (i32, usize) {
        let (mut value, mut count) = (0, 0);
        while count < most
            && let Some(digit) = self.take(b'0', b'9')
        {
            value = value.min(1_000_000) * 10 + i32::from(digit - b'0');
            count += 1;
        }
        (value, count)
    }

    /// Reads every digit that is next, of which there must be one at least.
    pub(crate) fn number(&mut self) -> i32 {
        let (value, count) = self.digits(usize::MAX);
        self.require(count > 0);
        value
    }
}
