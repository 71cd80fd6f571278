//! Processes, services, scheduled jobs, accounts, disks and the desktop, on Linux and macOS.

use protocol::ReasonKind::*;

use super::{HARMLESS, Program, Role::*, program};

const PARTITIONER: Program = program("fdisk sfdisk cfdisk gdisk sgdisk parted");

pub const PROGRAMS: &[Program] = &[
    // Processes and services.
    program("kill").operands(&[Text]).rules(&[("-0|-l", HARMLESS), ("%* $", HARMLESS), ("", EndsPrograms)]),
    program("pkill killall killall5 xkill skill kill-port").operands(&[Text]).rules(&[("", EndsPrograms)]),
    program("fuser").operands(&[MayRead]).rules(&[("-k|--kill", EndsPrograms)]),
    program("systemctl loginctl timedatectl hostnamectl localectl resolvectl launchctl supervisorctl pm2 rc-update")
        .operands(&[MayRead])
        .rules(&[("status|show*|list*|ls|is-*|cat|print*|logs|help", HARMLESS), ("*", ChangesSystem)]),
    program("service rc-service").operands(&[Text]).rules(&[("* status", HARMLESS), ("*", ChangesSystem)]),
    program("journalctl").operands(&[Text]).rules(&[("--vacuum-*|--rotate", ChangesSystem)]),
    program("nginx apachectl apache2ctl caddy").rules(&[("-t|-v", HARMLESS), ("", ChangesSystem)]),
    program("tmux screen").operands(&[Text]).rules(&[("ls|list-*", HARMLESS), ("-ls|-V", HARMLESS), ("", Schedules)]),
    // Scheduled jobs.
    program("crontab").operands(&[Read]).options(Text, "-u").rules(&[("-l !-r", HARMLESS), ("", Schedules)]),
    program("at batch atrm anacron schtasks")
        .operands(&[Text])
        .options(Read, "-f")
        .rules(&[("-l", HARMLESS), ("", Schedules)]),
    // Settings and accounts.
    program(
        "shutdown reboot halt poweroff init telinit useradd userdel usermod adduser deluser groupadd groupdel groupmod
         gpasswd passwd chpasswd chsh chage visudo modprobe insmod rmmod swapon swapoff iptables ip6tables nft ufw
         firewall-cmd pfctl update-alternatives update-rc.d chkconfig update-grub grub-install efibootmgr ldconfig
         update-ca-certificates setenforce renice hwclock ntpdate rfkill wg wg-quick openvpn tailscale certbot
         dpkg-reconfigure locale-gen a2enmod a2ensite a2dissite logrotate lpadmin cancel lprm
         dscl dseditgroup sysadminctl networksetup systemsetup nvram csrutil spctl tccutil kextload kextunload fdesetup
         mdutil dscacheutil purge",
    )
    .operands(&[MayRead])
    .rules(&[("", ChangesSystem)]),
    program("mount umount losetup cryptsetup mdadm fsck fsck.* e2fsck tune2fs resize2fs hdparm hdiutil")
        .rules(&[("*", ChangesSystem), ("-a", ChangesSystem)]),
    program("sysctl").operands(&[Text]).rules(&[("-w|-p|--system", ChangesSystem), (".. *=*", ChangesSystem)]),
    program("date gdate").operands(&[Text]).options(Text, "-d --date -v -f -I").rules(&[("-s|--set", ChangesSystem)]),
    program("hostname").operands(&[Text]).rules(&[("*", ChangesSystem)]),
    program("ifconfig").operands(&[Text]).rules(&[("* *", ChangesSystem)]),
    program("ip route nmcli").operands(&[Text]).rules(&[(
        ".. add|del|delete|set|flush|change|replace|modify|up|down|on|off|connect|disconnect|exec",
        ChangesSystem,
    )]),
    program("defaults gsettings dconf xdg-settings xdg-mime pmset tmutil").operands(&[Text]).rules(&[
        ("read*|get|list*|dump|domains|find|query|status", HARMLESS),
        ("-g $", HARMLESS),
        ("", ChangesSystem),
    ]),
    program("scutil xcode-select").rules(&[("--install", Installs), ("--set|-s|--switch|-r|--reset", ChangesSystem)]),
    program("history").operands(&[Text]).rules(&[("-c|-d|-w", DiscardsWork)]),
    // Disks. Writing to a device is what blocks these; an image file is only risky.
    program("wipefs").when("!-a|--all|-o|--offset").operands(&[MayRead]),
    program(
        "mkfs mkfs.* mke2fs mkswap mkdosfs mkntfs newfs newfs_hfs newfs_apfs newfs_msdos
         wipefs blkdiscard pvcreate",
    )
    .operands(&[Write])
    .options(Text, "-t -L -n -b")
    .rules(&[("", ChangesSystem)]),
    program("cryptsetup").subcommands("luksFormat luksErase erase").operands(&[Write]).rules(&[("", ChangesSystem)]),
    PARTITIONER.when("-Z|-z|--zap*|--delete|-o|--clear").operands(&[Write]).rules(&[("", ChangesSystem)]),
    PARTITIONER.when(".. mklabel|rm").operands(&[Write, Text]).rules(&[("", ChangesSystem)]),
    PARTITIONER.rules(&[("-l|--list", HARMLESS), ("", ChangesSystem)]),
    program("lvremove vgremove pvremove zfs zpool btrfs").rules(&[("list|status|get", HARMLESS), ("", ChangesSystem)]),
    program("diskutil").operands(&[Text]).rules(&[
        ("list|info", HARMLESS),
        ("eraseDisk|eraseVolume|zeroDisk|randomDisk|secureErase|partitionDisk|reformat", ErasesDisk),
        ("apfs deleteContainer|eraseVolume", ErasesDisk),
        ("", ChangesSystem),
    ]),
    // Passwords and keys.
    program("security secret-tool pass gopass op bw lpass keyring keepassxc-cli ssh-add")
        .operands(&[MayRead])
        .rules(&[("", UsesSecrets)]),
    // The desktop.
    program(
        "open xdg-open gnome-open osascript automator shortcuts xdotool ydotool wmctrl dbus-send gdbus qdbus
         pbcopy pbpaste xclip xsel wl-copy wl-paste screencapture scrot gnome-screenshot imagesnap webbrowser",
    )
    .operands(&[MayRead])
    .options(Text, "-e -a")
    .rules(&[("", ControlsDesktop)]),
];
