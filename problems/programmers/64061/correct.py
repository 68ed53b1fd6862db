def solution(board, moves):
    piles = [[doll for doll in column if doll] for column in zip(*board, strict=True)]
    basket, gone = [], 0
    for move in moves:
        if not piles[move - 1]:
            continue
        doll = piles[move - 1].pop(0)
        if basket and basket[-1] == doll:
            basket.pop()
            gone += 2
        else:
            basket.append(doll)
    return gone
