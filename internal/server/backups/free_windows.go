package backups

import "golang.org/x/sys/windows"

// freeBytes returns how much this user may still write on a folder's disk.
func freeBytes(folder string) (uint64, error) {
	// A network folder's name must end in a backslash.
	name, err := windows.UTF16PtrFromString(folder + `\`)
	if err != nil {
		return 0, err
	}
	var free uint64
	err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	return free, err
}
