use std::collections::HashMap;

use super::*;
use crate::dou_dizhu::bots::belief::Belief;
use crate::dou_dizhu::bots::easy;
use crate::dou_dizhu::bots::features::InformationSet;
use crate::dou_dizhu::bots::hand_sampler::HandSampler;
use crate::dou_dizhu::bots::networks::Networks;
use crate::dou_dizhu::bots::split::Split;
use crate::dou_dizhu::play_state::{LANDLORD, PlayState, Role};
use crate::dou_dizhu::ranks::{RANKS, TWO};

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

fn choice(game: &DouDizhu, level: Level, seed: u64) -> String {
    game.sight().choose(level, &Effort::new(seed)).unwrap().action
}

/// The hand and the public state, for the seat to act.
fn known(game: &DouDizhu) -> (Ranks, PublicState) {
    game.view(Viewer::Seat(game.turn())).live_for(game.turn()).unwrap()
}

/// A position late in a deal. `table` is the play to beat and whose it is.
fn ending(hands: [&str; 3], mover: Role, table: Option<(&str, Role)>) -> (Ranks, PublicState) {
    let hands = hands.map(ranks);
    let mut play_state = PlayState::new(Ranks::NONE);
    let gone = hands.iter().fold(Ranks::DECK, |deck, &hand| deck - hand);
    let mut gone: Vec<_> = gone.cards().collect();
    SeededRng::from_number(1).shuffle(&mut gone);
    let mut gone = gone.into_iter();
    for (player, hand) in play_state.players.iter_mut().zip(hands) {
        player.played = gone.by_ref().take(usize::from(player.cards_left) - hand.len()).collect();
        (player.cards_left, player.plays) = (hand.len() as u8, 5);
    }
    (play_state.mover, play_state.table) = (mover, table.map(|(cards, role)| (play(cards), role)));
    let public = PublicState::without_bidding(0, Ranks::NONE);
    (hands[mover], PublicState { turn: mover, play_state: Some(play_state), ..public })
}

fn choice_in((hand, public): (Ranks, PublicState), level: Level) -> String {
    crate::dou_dizhu::bots::choose(hand, &public, false, level, &Effort::new(1)).0.to_string()
}

#[test]
fn reshuffling_the_other_hands_never_changes_a_seeded_choice() {
    let mut rng = SeededRng::from_number(1);
    let mut reshuffles_that_mattered = 0;
    for number in 0..6 {
        let mut game = seeded(number);
        while game.outcome().is_none() {
            let reshuffled = game.redraw_secrets(Viewer::Seat(game.turn()), &mut rng);
            let ranks_held = |game: &DouDizhu| game.hands.each_ref().map(|hand| ranks_of(hand));
            reshuffles_that_mattered += usize::from(ranks_held(&reshuffled) != ranks_held(&game));
            let seed = rng.below(1000) as u64;
            let choices = LEVELS.map(|level| choice(&game, level, seed));
            assert_eq!(LEVELS.map(|level| choice(&reshuffled, level, seed)), choices);
            game.apply(&rng.pick(&choices).unwrap().parse().unwrap());
        }
    }
    assert!(reshuffles_that_mattered > 150, "{reshuffles_that_mattered}");
}

#[test]
fn with_55k_as_kitty_and_one_five_played_the_bots_still_know_of_5k() {
    let game = dealt(["3333444466667777K", "", ""], "55K").then("bid:3 5");
    for game in [game.clone(), game.then("-")] {
        let (hand, public) = known(&game);
        let play_state = public.play_state.unwrap();
        assert_eq!(play_state.kitty, ranks("5K"));
        let info_set = InformationSet::new(hand, &play_state);
        let mut sampler =
            HandSampler::new(Networks::trained(), &info_set, &public, &Effort::new(1));
        for _ in 0..500 {
            let hands = sampler.deal().hands;
            assert!(hands[LANDLORD].contains(ranks("5K")), "{hands:?}");
            assert_eq!((hands.map(Ranks::len), hands[play_state.mover]), ([19, 17, 17], hand));
            assert_eq!(hands[0] + hands[1] + hands[2] + ranks("5"), Ranks::DECK);
        }
    }
}

#[test]
fn with_even_odds_sampled_deals_are_those_of_a_fair_shuffle() {
    let (hand, public) = ending(["3", "44", "45"], 0, None);
    let play_state = public.play_state.unwrap();
    let info_set = InformationSet::new(hand, &play_state);
    let belief = Belief::new(&info_set, &Default::default());
    // Of the six ways to take two cards from 4445, three are a pair.
    assert_eq!(belief.chances()[1], [0.0, 0.5, 0.5, 0.0, 0.0]);
    let mut rng = SeededRng::from_number(1);
    let pairs = (0..4000).filter(|_| belief.sample(|| rng.fraction()).hands[1] == ranks("44"));
    assert!((1900..2100).contains(&pairs.count()));
}

#[test]
fn sampled_hands_follow_the_bids() {
    // The seat to act has no big card, so all six are in question.
    let (hand, public) = known(&dealt(["3", "334567789TTJQQKAA", ""], "48K").then("bid:3 3"));
    let play_state = public.play_state.unwrap();
    let info_set = InformationSet::new(hand, &play_state);
    let mean = |public: &PublicState, role: Role, count: fn(Ranks) -> usize| {
        let mut sampler = HandSampler::new(Networks::trained(), &info_set, public, &Effort::new(1));
        (0..2000).map(|_| count(sampler.deal().hands[role])).sum::<usize>() as f64 / 2000.0
    };
    let unbid = PublicState {
        play_state: public.play_state,
        ..PublicState::without_bidding(0, public.kitty)
    };
    let big = |hand: Ranks| hand.upwards_from(TWO).len();
    assert!(mean(&public, LANDLORD, big) > mean(&unbid, LANDLORD, big) + 0.2);
}

#[test]
fn the_predictor_guesses_the_next_hand_better_than_a_fair_shuffle_does() {
    let mut surprises = [0.0; 2];
    for number in 0..20 {
        let mut game = seeded(number).then("bid:3");
        while game.outcome().is_none() {
            let (hand, public) = known(&game);
            let play_state = public.play_state.unwrap();
            let info_set = InformationSet::new(hand, &play_state);
            let truth = ranks_of(&game.hands[(game.turn() + 1) % SEATS]);
            let log_odds = [Networks::trained().hand_log_odds(&info_set), Default::default()];
            for (surprise, log_odds) in surprises.iter_mut().zip(log_odds) {
                let chances = Belief::new(&info_set, &log_odds).chances();
                *surprise -=
                    (0..RANKS).map(|rank| chances[rank][truth.count(rank)].ln()).sum::<f64>();
            }
            game.apply(&choice(&game, Level::Normal, 0).parse().unwrap());
        }
    }
    assert!(surprises[0] < 0.95 * surprises[1], "{surprises:?}");
}

#[test]
fn hands_split_into_the_fewest_plays() {
    for (hand, plays, explosives, loose) in [
        ("34567", 1, 0, ""),
        ("3456778999TJ", 3, 0, "9"),
        ("3455667789", 2, 0, ""),
        ("33445566", 1, 0, ""),
        ("333444K2", 1, 0, ""),
        ("333444KK", 1, 0, ""),
        ("333444KK2", 2, 0, ""),
        ("33344455599KK", 2, 0, "K"),
        ("5553KK2", 3, 0, "K2"),
        ("39999BR", 1, 2, "3"),
        ("AAA222", 2, 0, ""),
    ] {
        let split = Split::of(ranks(hand));
        assert_eq!((split.plays, split.explosives), (plays, explosives), "{hand}");
        assert_eq!(split.solos + split.pairs, ranks(loose), "{hand}");
    }
}

/// By trying every play. As in a split, bombs are free and take no kickers.
fn fewest_plays(hand: Ranks, memory: &mut HashMap<Ranks, usize>) -> usize {
    let Some(lowest) = hand.lowest() else { return 0 };
    if let Some(&known) = memory.get(&hand) {
        return known;
    }
    let counts = |play: &Play| {
        play.cards.count(lowest) > 0
            && ![PlayKind::FourSolos, PlayKind::FourPairs].contains(&play.kind)
    };
    let with =
        |play: Play| usize::from(!play.is_explosive()) + fewest_plays(hand - play.cards, memory);
    let fewest = plays_of(hand, None).into_iter().filter(counts).map(with).min().unwrap();
    memory.insert(hand, fewest);
    fewest
}

#[test]
fn a_split_can_always_be_played_and_is_nearly_always_the_shortest() {
    let (mut rng, mut memory, mut misses) = (SeededRng::from_number(1), HashMap::new(), 0);
    for trial in 0..2_000 {
        let is_real = trial < 1_000;
        // The other hands are from few ranks, and so full of planes.
        let mut deck: Vec<_> = Ranks::DECK.cards().take(if is_real { 54 } else { 28 }).collect();
        rng.shuffle(&mut deck);
        let hand: Ranks = deck.into_iter().take(14 + trial % 7).collect();
        let (plays, fewest) = (Split::of(hand).plays, fewest_plays(hand, &mut memory));
        assert!(plays >= fewest, "{hand}");
        misses += usize::from(is_real && plays > fewest);
    }
    assert!(misses <= 10, "{misses}");
}

#[test]
fn the_rule_bot_bids_by_its_bombs_and_big_cards() {
    for (hand, bid) in
        [("3333 2R", 3), ("BR", 3), ("3333 2", 2), ("222", 2), ("2B", 1), ("AAAR", 0)]
    {
        assert_eq!(easy::bid(ranks(hand)), bid, "{hand}");
    }
    let game = dealt(["33445566778899T2B", "33445566778899T22", ""], "AAA");
    assert_eq!(choice(&game, Level::Easy, 0), "bid:1");
    assert_eq!(choice(&game.then("bid:1"), Level::Easy, 0), "pass");
}

#[test]
fn the_rule_bot_plays_as_the_rules_describe_it() {
    for (hands, mover, table, expected) in [
        // It leads its low combinations first, but not what an opponent could go out on.
        (["345679KK", "888", "TTT"], 0, None, "play:34567"),
        (["3KK", "8", "TTT"], 0, None, "play:KK"),
        // It follows without wrecking its split.
        (["888", "45QQ", "TTT"], 1, Some(("3", 0)), "play:4"),
        (["888", "45678KA", "TTT"], 1, Some(("3", 0)), "play:K"),
        (["888", "45678KKKK33QQ", "TTT"], 1, Some(("A", 0)), "pass"),
        // It overtakes its partner only on low ordinary plays.
        (["888", "TTT", "6Q2"], 2, Some(("5", 1)), "play:6"),
        (["888", "TTT", "6A2"], 2, Some(("K", 1)), "pass"),
        // It spends whatever it takes when an opponent is about to go out.
        (["8", "45678KKKK33QQ", "TTT"], 1, Some(("A", 0)), "play:KKKK"),
        (["8", "TTT", "6Q22"], 2, Some(("5", 0)), "play:2"),
    ] {
        assert_eq!(choice_in(ending(hands, mover, table), Level::Easy), expected, "{hands:?}");
    }
}

#[test]
fn the_trained_levels_cooperate_and_take_safe_points() {
    for (hands, mover, table, expected) in [
        // The partner is next and has one card, which is sure to beat nothing but the three.
        (["6KK2", "3579", "4"], 1, None, "play:3"),
        // The partner's two stands, and it will go out. Overtaking it would lose.
        (["KKAA", "6", "39TR"], 2, Some(("2", 1)), "pass"),
        // Nothing can stop the landlord, so the bomb is played as one, and not with kickers.
        (["8888KK", "45", "67"], 0, None, "play:KK or play:8888"),
    ] {
        for level in [Level::Normal, Level::Hard] {
            let chosen = choice_in(ending(hands, mover, table), level);
            assert!(
                expected.split(" or ").any(|it| it == chosen),
                "{level:?} {chosen} in {hands:?}"
            );
        }
    }
}

#[test]
fn the_trained_levels_bid_on_good_hands_and_never_let_the_match_abort() {
    let strong = dealt(["789TJQKKAAA2222BR", "", ""], "555");
    let weak = dealt(["", "", "334456778TTJQQK55"], "222").then("- -");
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(choice(&strong, level, 1), "bid:3");
        assert_eq!(choice(&weak, level, 1), "pass");
        assert_eq!(choice(&DouDizhu { deal: LAST_DEAL, ..weak.clone() }, level, 1), "bid:1");
    }
}

#[test]
fn hard_keeps_to_its_nodes_and_answers_at_once_when_told_to_stop() {
    for game in [seeded(1), seeded(1).then("bid:3")] {
        let nodes = |effort: &Effort<'_>| game.sight().choose(Level::Hard, effort).unwrap().nodes;
        let mut effort = Effort::new(1);
        effort.nodes = 3_000;
        assert!((3_000..5_000).contains(&nodes(&effort)));
        (effort.nodes, effort.stop) = (u64::MAX, &|| true);
        assert!(nodes(&effort) < 500);
    }
}

#[test]
fn the_weights_fit_in_two_megabytes_and_survive_their_file_form() {
    let bytes = Networks::trained().to_bytes();
    assert!(bytes.len() <= 2_000_000);
    assert!(Networks::from_bytes(&bytes).is_some() && Networks::from_bytes(&bytes[1..]).is_none());
}

#[test]
fn the_first_rung_often_makes_a_beginners_mistakes_and_the_fourth_far_fewer() {
    for (hands, mover, table, sensible) in [
        // It overlooks the chain.
        (["345679KK", "888", "TTT"], 0, None, "play:34567"),
        // It beats its partner.
        (["888", "TTT", "6A2"], 2, Some(("K", 1)), "pass"),
        // It spends a two on a three.
        (["888", "452", "TTT"], 1, Some(("3", 0)), "play:4"),
    ] {
        let (hand, public) = ending(hands, mover, table);
        let mistakes = [Level::Rung1, Level::Rung4].map(|level| {
            let choose = |seed| {
                crate::dou_dizhu::bots::choose(hand, &public, false, level, &Effort::new(seed))
            };
            (0..100).filter(|&seed| choose(seed).0.to_string() != sensible).count()
        });
        assert!(mistakes[0] > mistakes[1] + 20 && mistakes[1] > 0, "{hands:?}: {mistakes:?}");
    }
}

#[test]
fn no_rung_overlooks_the_chance_to_go_out() {
    for &level in Level::ladder(7) {
        assert_eq!(choice_in(ending(["34567", "888", "TTT"], 0, None), level), "play:34567");
    }
}
