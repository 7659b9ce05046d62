mod counts;

/// The listing in the note.
mod steps {
    pub mod plain;
}

fixtures::suite!(p843_guess_the_word::GuessTheWord: minimax, lookahead);
