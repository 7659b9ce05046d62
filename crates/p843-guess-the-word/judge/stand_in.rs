// The judge declares this too. All that you may use of it is `guess`.
#[cfg(test)]
struct Master {
    secret: String,
    words: Vec<String>,
    guesses: std::cell::RefCell<Vec<String>>,
}

#[cfg(test)]
impl Master {
    fn guess(&self, word: String) -> i32 {
        let matches = word.bytes().zip(self.secret.bytes()).filter(|(a, b)| a == b).count();
        self.guesses.borrow_mut().push(word.clone());
        if self.words.contains(&word) { matches as i32 } else { -1 }
    }
}

#[cfg(test)]
fn judge(secret: String, words: Vec<String>, allowed: usize) -> &'static str {
    let master = Master { secret, words: words.clone(), guesses: Default::default() };
    Solution::find_secret_word(words, &master);
    let guesses = master.guesses.borrow();
    if guesses.contains(&master.secret) && guesses.len() <= allowed {
        "You guessed the secret word correctly."
    } else {
        "Either you took too many guesses, or you did not find the secret word."
    }
}
