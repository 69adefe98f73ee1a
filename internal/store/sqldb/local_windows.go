package sqldb

import "golang.org/x/sys/windows"

// IsLocal reports whether a folder is known to be on one of this computer's disks.
func IsLocal(folder string) bool {
	path, err := windows.UTF16PtrFromString(folder)
	if err != nil {
		return false
	}
	volume := make([]uint16, windows.MAX_LONG_PATH)
	if err := windows.GetVolumePathName(path, &volume[0], uint32(len(volume))); err != nil {
		return false
	}
	return windows.GetDriveType(&volume[0]) == windows.DRIVE_FIXED
}
