/// +1 if the mouse escapes, -1 if it is caught, and 0 if neither can be forced in `moves` moves.
pub fn value(graph: &[Vec<i32>], mouse: i32, cat: i32, mouse_moves: bool, moves: u32) -> i32 {
    let after = |mouse, cat| value(graph, mouse, cat, !mouse_moves, moves - 1);
    let steps = |node: i32| graph[node as usize].iter().copied();
    match mouse {
        0 => 1,
        _ if mouse == cat => -1,
        _ if moves == 0 => 0,
        _ if mouse_moves => steps(mouse).map(|to| after(to, cat)).max().unwrap(),
        _ => steps(cat).filter(|&to| to != 0).map(|to| after(mouse, to)).min().unwrap(),
    }
}
