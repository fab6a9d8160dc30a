use super::rules::{NameFault, NameRules};
use super::skeleton::skeleton;

fn check(name: &str) -> Result<(), NameFault> {
    NameRules::new("", &[]).check(name, false)
}

fn listed(names: &str) -> impl Iterator<Item = &str> {
    names.split([',', '\n']).map(str::trim).filter(|name| !name.is_empty())
}

/// The name as typed, spaced out, in capitals, and in full width.
fn spellings(name: &str) -> [String; 4] {
    let spaced: Vec<String> = name.chars().map(String::from).collect();
    let widen = |letter: char| match letter {
        '!'..='~' => char::from_u32(letter as u32 + 0xfee0).unwrap(),
        other => other,
    };
    [name.to_owned(), spaced.join(" "), name.to_uppercase(), name.chars().map(widen).collect()]
}

#[track_caller]
fn assert_all(fault: NameFault, names: &str) {
    let missed = listed(names).flat_map(spellings).filter(|name| check(name) != Err(fault));
    assert_eq!(missed.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn ordinary_names_pass_and_none_looks_like_another() {
    let names: Vec<&str> = listed(include_str!("ordinary.txt")).collect();
    assert!(names.len() > 300);
    let refused = names.iter().filter_map(|name| Some((name, check(name).err()?)));
    assert_eq!(refused.collect::<Vec<_>>(), []);
    let looks: std::collections::HashSet<_> = names.iter().map(|name| skeleton(name)).collect();
    assert_eq!(looks.len(), names.len());
}

#[test]
fn a_school_class_passes_whatever_its_year_and_letter() {
    let classes = (1..=13).flat_map(|year| ('A'..='Z').map(move |it| format!("{year}{it}")));
    let as_written =
        listed("5B, Grade 5b, Class5B, Y5B, ５Ｂ, 5B班, 五年级(5B), 5A/5B Cup, Ann 5B");
    let names = classes.map(|it| format!("Class {it}")).chain(as_written.map(String::from));
    assert_eq!(names.filter(|name| check(name).is_err()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_sites_own_words_are_reserved_except_to_administrators() {
    assert_all(
        NameFault::Reserved,
        "管理员, 管理员01, 官方客服, Admin, admin2, [Admin], Real Admin, Administrator, Аdmin
        Computer, Computer 2, Computer (hard), The Computer, bot:easy, 电脑, 电脑1, 电脑（困难）
        Deleted player, 已注销玩家, Ambush",
    );
    for disguised in ["Adm1n", "Adrnin", "ADMlN", "C0mputer", "Cоmputеr", "adminfox"] {
        assert_eq!(check(disguised), Err(NameFault::Reserved), "{disguised}");
    }
    assert_eq!(NameRules::new("", &[]).check("Admin", true), Ok(()));
}

#[test]
fn rude_names_are_refused_however_they_are_spelt() {
    assert_all(
        NameFault::Rude,
        "fuck you, motherfucker, f.u.c.k, fuuuck, fück, fuсk, f*ck, shit, Big Shit, bullshit, asshole
        Kiss my ass, BigDick, bitch99, idiot, You are stupid, Hitler, Scunthorpe cunt, 🖕🖕
        傻逼, 大傻B, 傻-逼, 操你妈, 草泥马, 他妈的, 王八蛋, 你是白痴, 腦殘, nmsl, 大SB",
    );
    for disguised in ["sh1t", "SH!T", "a$$", "b1tch", "5lut", "fu cker", "sh it", "shiiit", "5h 1t"]
    {
        assert_eq!(check(disguised), Err(NameFault::Rude), "{disguised}");
    }
}

#[test]
fn ways_to_make_contact_are_refused() {
    assert_all(
        NameFault::Contact,
        "加我微信13800138000, 13800138000, 138-0013-8000, +44 7700 900123, (555) 010 0199, 加我好友
        一三八零零一三八零零零, ①③⑧⓪⓪①③⑧, example.com, www.example, http://x, 看example点com
        example。cn, t.me/fox, QQ12345, qq:foxy, vx abc123, wxfox88a, 微信foxy, WeChat foxy
        foxy on discord, snap: foxy, ig 20155, add me",
    );
    assert_eq!(check("example dot org"), Err(NameFault::Contact));
}

#[test]
fn a_name_with_nothing_to_see_is_refused() {
    for blank in ["\u{301}\u{301}", "\u{fffc}\u{fffc}", "\u{1d159} \u{1d159}", "\u{e000}\u{e000}"] {
        assert_eq!(check(blank), Err(NameFault::Blank), "{blank:?}");
    }
}

#[test]
fn a_site_adds_its_name_and_its_own_words() {
    let rules = NameRules::new("Oak School", &["Troll", "坏蛋", "ox", "💩"].map(String::from));
    for name in ["Big ｔｒｏｌｌ", "t r o l l s", "大坏 蛋", "Ox 2", "💩💩"] {
        assert_eq!(rules.check(name, false), Err(NameFault::Rude), "{name}");
    }
    assert_eq!(rules.check("oak  school", false), Err(NameFault::Reserved));
    assert_eq!(rules.check("Fox", false), Ok(()));
}

#[test]
fn look_alikes_share_a_skeleton() {
    let pairs = [
        ("Keeper", "K\u{435}eper"),
        ("Keeper", "КЕЕРЕR"),
        ("Red Fox", "Red  Fox"),
        ("Red Fox", "ＲｅｄＦｏｘ"),
        ("Bill", "BiII"),
        ("Mary", "rnary"),
        ("Oscar", "0scar"),
        ("小明", "小\u{3000}明"),
    ];
    for (one, other) in pairs {
        assert_eq!(skeleton(one), skeleton(other), "{other}");
    }
    assert_ne!(skeleton("José"), skeleton("Jose"));
}

/// If this changes, add a migration that empties `users.skeleton`. The server then fills it again.
#[test]
fn the_stored_skeletons_are_of_this_unicode_version() {
    assert_eq!(unicode_security::UNICODE_VERSION, (18, 0, 0));
}
