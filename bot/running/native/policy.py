"""All that a compiler or a program may do. Whatever is not here is refused.

`confine` runs in the launcher's child, just before its command; if any step fails, the
command is not run. launcher.py has set the limits on CPU, stack, address space and file
size by then, and watches memory, threads, output and disk from outside."""

import errno
import os
import signal
from collections.abc import Sequence
from contextlib import suppress

import pyprctl
from py_landlock import AccessFs, Landlock
from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, Arg, SyscallFilter

from bot.running.launcher import Order, limit, serve

# System calls that reach only the process itself, or what Landlock lets it open. There
# is no socket, ptrace, chmod, memfd_create, setsid, mount or io_uring among them.
_HARMLESS = """
    read write readv writev pread64 pwrite64 lseek close dup dup2 dup3 pipe pipe2
    ftruncate fsync fdatasync getdents64 getcwd chdir umask execve
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat
    brk munmap mprotect mremap madvise
    futex set_robust_list set_tid_address rseq arch_prctl sched_yield exit exit_group
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall alarm setitimer
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
    clock_gettime clock_getres gettimeofday time times nanosleep clock_nanosleep
    getpid gettid getuid geteuid getgid getegid getrlimit getrusage uname sysinfo
    getrandom
"""
_FOR_COMPILERS = "fork vfork wait4 unlink unlinkat"

_THREAD, _NAMESPACES = 0x10000, 0x7E020080  # clone's flags
_SHARED, _ANONYMOUS, _GROWS_DOWN = 0x1, 0x20, 0x100  # mmap's
_UNNAMED = (
    os.O_TMPFILE & ~os.O_DIRECTORY
)  # such a file would hide from the disk's count

_READ = AccessFs.READ_FILE | AccessFs.EXECUTE
_WRITE = AccessFs.WRITE_FILE | AccessFs.TRUNCATE


def _system_calls(forks: bool) -> SyscallFilter:
    calls = SyscallFilter(ERRNO(errno.ENOSYS))

    def allow(name: str, *conditions: Arg) -> None:
        with suppress(OSError):  # one that this processor lacks stays refused
            calls.add_rule(ALLOW, name, *conditions)

    for name in (_HARMLESS + _FOR_COMPILERS * forks).split():
        allow(name)
    thread = 0 if forks else _THREAD  # a program may start threads, but no process
    allow("clone", Arg(0, MASKED_EQ, _NAMESPACES | thread, thread))
    # Shared anonymous memory could be held without being counted.
    for not_both in _SHARED, _ANONYMOUS:
        allow("mmap", Arg(3, MASKED_EQ, not_both | _GROWS_DOWN, 0))
    # Before Linux 6.2, Landlock lets a file that is opened to read be truncated.
    for name, at in ("open", 1), ("openat", 2):
        allow(name, Arg(at, MASKED_EQ, _UNNAMED | os.O_TRUNC, 0))
        for mode in os.O_WRONLY, os.O_RDWR:
            allow(name, Arg(at, MASKED_EQ, _UNNAMED | os.O_ACCMODE, mode))
    for name in "prlimit64", "sched_getaffinity":  # of itself only
        allow(name, Arg(0, EQ, 0))
    for command in 0, 1, 2, 3, 4, 1030:  # dup, and flags. F_SETOWN would send signals
        allow("fcntl", Arg(1, EQ, command))
    for request in 0x5401, 0x541B, 0x5421, 0x5451:  # TCGETS, FIONREAD, FIONBIO, FIOCLEX
        allow("ioctl", Arg(1, EQ, request))
    allow("prctl", Arg(0, EQ, 15))  # to name a thread
    allow("socketpair", Arg(0, EQ, 1), Arg(1, EQ, 1))  # Java's, which leads nowhere
    return calls


def main(readable: Sequence[str], listable: Sequence[str]) -> None:
    """The paths are the toolchain's. Each child inherits what is made ready here."""
    filters = {forks: _system_calls(forks) for forks in (False, True)}
    files = Landlock(strict=False)  # an older kernel's gaps are closed above
    files.add_path_rule(*readable, "/dev/urandom", access=_READ)
    files.add_path_rule(*listable, access=AccessFs.READ_DIR)
    files.add_path_rule("/dev/null", access=_READ | _WRITE)
    user = 60_000 + os.getpid() % 5000 if os.geteuid() == 0 else None
    with open("/proc/loadavg") as load:  # the limit counts all of a user's threads
        others = 0 if user else int(load.read().split()[3].split("/")[1]) + 1000

    def confine(order: Order) -> None:
        own = _READ | _WRITE | AccessFs.READ_DIR | AccessFs.MAKE_REG
        if order.forks:  # a program may not: a removed file would hide from the count
            own |= AccessFs.REMOVE_FILE
        files.add_path_rule(order.folder, access=own & ~AccessFs.MAKE_REG)
        files.add_path_rule(f"{order.folder}/work", access=own)
        files.add_path_rule("/proc/self/maps", access=AccessFs.READ_FILE)
        for name, path in order.lent.items():
            if path != "/dev":  # by descriptor, as the user may not pass its parents
                os.set_inheritable(lent := os.open(path, os.O_PATH), True)
                files.add_path_rule(path, access=_READ | AccessFs.READ_DIR)
                path = f"/proc/self/fd/{lent}"
            os.symlink(path, name)
        with open("/proc/self/oom_score_adj", "w") as score:
            score.write("1000")  # if memory runs out, this goes before the bot
        limit("NOFILE", 64)
        limit("NPROC", others + 128)
        files.apply()
        if user:  # root is exempt from limits, so become a user of no other use
            for path in order.folder, "../in", "../out", ".", *os.listdir():
                os.lchown(path, user, user)
            os.fchown(2, user, user)
            os.setgroups([])
            os.setgid(user)
            os.setuid(user)
        pyprctl.set_pdeathsig(signal.SIGKILL)  # should the launcher itself be killed
        calls = filters[order.forks]
        for name in "kill", "tgkill":  # as abort() does, to itself
            calls.add_rule(ALLOW, name, Arg(0, EQ, os.getpid()))
        calls.load()

    serve(confine)
