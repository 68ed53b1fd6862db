def solution(info, query):
    """Compares scores as text, where "80" is above "150"."""
    applicants = [applicant.split() for applicant in info]
    counts = []
    for question in query:
        *wanted, least = question.replace(" and", "").split()
        traits = set(wanted) - {"-"}
        counts.append(sum(a[4] >= least and traits.issubset(a) for a in applicants))
    return counts
