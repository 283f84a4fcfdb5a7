//! A list for hot loops. `Vec`'s methods are not inlined when optimizing for size, and its `push` needs a branch.

pub struct PushBuffer<T> {
    /// Items beyond `len` are spare capacity.
    items: Vec<T>,
    pub len: usize,
}

impl<T: Copy> PushBuffer<T> {
    pub fn new() -> Self {
        Self { items: Vec::new(), len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.push_if(true, item);
    }

    /// Pushes without branching on `wanted`, for conditions that the processor cannot predict.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, item: T) {
        if self.len >= self.items.len() {
            self.grow(item);
        }
        self.items[self.len] = item;
        self.len += usize::from(wanted);
    }

    pub fn push_many(&mut self, count: usize, item: T) {
        while self.len + count > self.items.len() {
            self.grow(item);
        }
        self.items[self.len..][..count].fill(item);
        self.len += count;
    }

    #[inline(always)]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }

    #[cold]
    fn grow(&mut self, filler: T) {
        self.items.push(filler);
        self.items.extend_from_within(..);
        self.items.extend_from_slice(&[filler; 64]);
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> T {
        self.items[index]
    }

    /// Empties the buffer, and returns its items, oldest first.
    #[inline(always)]
    pub fn take_all(&mut self) -> &[T] {
        &self.items[..std::mem::take(&mut self.len)]
    }

    pub fn into_vec(mut self) -> Vec<T> {
        self.items.truncate(self.len);
        self.items
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(self.items[self.len])
    }
}
