def solution(info, query):
    """Looks at every applicant for each query."""
    applicants = [(set(text.split()), int(text.split()[4])) for text in info]
    counts = []
    for question in query:
        *wanted, least = question.replace(" and", "").split()
        traits, least = set(wanted) - {"-"}, int(least)
        counts.append(sum(s >= least and traits <= has for has, s in applicants))
    return counts
