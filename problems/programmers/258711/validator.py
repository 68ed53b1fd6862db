import json
import sys
from collections import defaultdict

edges = json.load(sys.stdin)
outs, ins = defaultdict(list), defaultdict(list)
for a, b in edges:
    outs[a].append(b)
    ins[b].append(a)
nodes = {*outs, *ins}
hubs = [node for node in nodes if len(outs[node]) >= 2 and not ins[node]]
if len(hubs) != 1:
    sys.exit("exactly one node must have two or more edges out and none in")
hub = hubs[0]
for node in outs[hub]:
    ins[node].remove(hub)


def loop_length(centre, node):
    length = 1
    while node != centre:
        node = outs[node][0]
        length += 1
    return length


def has_a_shape(graph):
    forks = [node for node in graph if len(outs[node]) > 1 or len(ins[node]) > 1]
    if not forks:
        return True  # a doughnut or a bar
    centre = forks[0]
    if len(forks) > 1 or any(len(outs[node]) != len(ins[node]) for node in graph):
        return False
    lengths = [loop_length(centre, node) for node in outs[centre]]
    return len(lengths) == 2 and lengths[0] == lengths[1] > 1


seen = {hub}
for start in outs[hub]:
    if start in seen:
        sys.exit("the added node must have just one edge to each graph")
    seen.add(start)
    graph = [start]
    for node in graph:
        for other in outs[node] + ins[node]:
            if other not in seen:
                seen.add(other)
                graph.append(other)
    if not has_a_shape(graph):
        sys.exit("each graph must be a doughnut, a bar or an eight of equal loops")
if seen != nodes:
    sys.exit("the added node must have an edge to every graph")
