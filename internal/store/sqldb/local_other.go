//go:build !linux && !darwin && !windows

package sqldb

// IsLocal reports whether a folder is known to be on one of this computer's disks.
func IsLocal(string) bool { return false }
