package sqldb

import "golang.org/x/sys/unix"

// IsLocal reports whether a folder is known to be on one of this computer's disks.
func IsLocal(folder string) bool {
	var system unix.Statfs_t
	if err := unix.Statfs(folder, &system); err != nil {
		return false
	}
	return system.Flags&unix.MNT_LOCAL != 0
}
