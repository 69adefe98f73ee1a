package desktop

import (
	"syscall"
	"unsafe"
)

func systemWantsLessMotion() bool {
	const getClientAreaAnimation = 0x1042
	animated := int32(1)
	getParameter := syscall.NewLazyDLL("user32.dll").NewProc("SystemParametersInfoW")
	_, _, _ = getParameter.Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animated)), 0)
	return animated == 0
}
