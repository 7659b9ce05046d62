/// The fewest guesses that are sure to find the secret, if each guess is a possible word.
pub fn guesses(possible: &[&str]) -> usize {
    let matches = |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(a, b)| a == b).count();
    let worst_case = |guess: &&str| {
        let group = |reply| possible.iter().copied().filter(move |it| matches(it, guess) == reply);
        1 + (0..6).map(|reply| guesses(&Vec::from_iter(group(reply)))).max().unwrap()
    };
    possible.iter().map(worst_case).min().unwrap_or(0)
}
