package sqldb

import "golang.org/x/sys/unix"

const zfsMagic = 0x2fc12fc1

// IsLocal reports whether a folder is known to be on one of this computer's disks.
func IsLocal(folder string) bool {
	var system unix.Statfs_t
	if err := unix.Statfs(folder, &system); err != nil {
		return false
	}
	switch uint32(system.Type) {
	case unix.EXT4_SUPER_MAGIC, unix.XFS_SUPER_MAGIC, unix.BTRFS_SUPER_MAGIC, unix.F2FS_SUPER_MAGIC,
		unix.BCACHEFS_SUPER_MAGIC, unix.TMPFS_MAGIC, unix.OVERLAYFS_SUPER_MAGIC, zfsMagic:
		return true
	}
	return false
}
