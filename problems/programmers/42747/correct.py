def solution(citations):
    ranked = enumerate(sorted(citations, reverse=True), 1)
    return sum(cited >= rank for rank, cited in ranked)
