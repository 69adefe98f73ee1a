//go:build amd64 || arm64

package desktop

import "github.com/ebitengine/purego"

// hushALSA stops libasound from printing a screenful about every device that it
// fails to open.
func hushALSA() {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(library, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
