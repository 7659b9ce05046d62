// What the offline judge puts before a submission. A glob import gives way to the submission's own.
use __host::Master;
use __imports::*;

mod __imports {
    pub use std::collections::HashSet;
}

mod __host {
    /// Offers `guess` and nothing else, and shows each guess with its reply.
    pub struct Master(super::__master::Master);

    impl Master {
        pub fn guess(&self, word: String) -> i32 {
            let reply = self.0.guess(word.clone());
            println!("master.guess({word:?}) = {reply}");
            reply
        }
    }

    type Solve = fn(Vec<String>, &Master);

    pub fn play(secret: String, words: Vec<String>, allowed: i32, solve: Solve) -> &'static str {
        let master = Master(super::__master::Master::new(&secret, &words, allowed));
        solve(words, &master);
        __driver::guesses(master.0.guesses());
        master.0.verdict()
    }
}
