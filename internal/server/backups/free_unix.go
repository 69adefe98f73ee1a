//go:build unix

package backups

import "golang.org/x/sys/unix"

// freeBytes returns how much this user may still write on a folder's disk.
func freeBytes(folder string) (uint64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(folder, &disk)
	return disk.Bavail * uint64(disk.Bsize), err
}
