/// The listings in the note.
mod steps {
    pub mod plain;
}

fixtures::suite!(p913_cat_and_mouse::CatAndMouse: bfs_coloring, memo, bitset);

#[test]
fn the_listing_agrees_with_retrograde_analysis_on_small_graphs() {
    use p913_cat_and_mouse::CatAndMouse;
    let graphs = <CatAndMouse as problem::Inputs>::small().into_iter();
    let sparse = graphs.filter(|graph| graph.concat().len() <= 12);
    fixtures::agrees_with_oracle::<CatAndMouse, _>(sparse, |graph| {
        [2, 0, 1][(steps::plain::value(graph, 1, 2, true, 8) + 1) as usize]
    });
}
