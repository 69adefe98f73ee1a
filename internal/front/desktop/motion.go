//go:build !windows

package desktop

import (
	"os/exec"
	"runtime"
	"strings"
)

// systemWantsLessMotion is false where the system cannot say. It may be slow.
func systemWantsLessMotion() bool {
	ask := exec.Command("gsettings", "get", "org.gnome.desktop.interface", "enable-animations")
	yes := "false"
	if runtime.GOOS == "darwin" {
		ask = exec.Command("defaults", "read", "com.apple.universalaccess", "reduceMotion")
		yes = "1"
	}
	answer, _ := ask.Output()
	return strings.TrimSpace(string(answer)) == yes
}
