package desktop

import (
	"syscall"
	"unsafe"
)

func systemWantsLessMotion() bool {
	const getClientAreaAnimation = 0x1042
	animated := int32(1)
	_, _, _ = syscall.NewLazyDLL("user32.dll").NewProc("SystemParametersInfoW").Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animated)), 0)
	return animated == 0
}
