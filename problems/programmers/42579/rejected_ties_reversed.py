def solution(genres, plays):
    """Sorts (plays, number) in reverse, so a tie goes to the higher number."""
    songs = {}
    for song, genre in enumerate(genres):
        songs.setdefault(genre, []).append((plays[song], song))
    album = []
    for group in sorted(songs.values(), key=lambda g: -sum(count for count, _ in g)):
        album += [song for _, song in sorted(group, reverse=True)[:2]]
    return album
