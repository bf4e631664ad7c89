//! Other projects' test files, which are not kept here. `TALEWRIGHT_OUTSIDE` names the folder that holds them.

use std::{collections::VecDeque, fs, path::PathBuf};

use talewright::sdk::*;
use talewright::{Files, Seeded};
use talewright_core::{ActorId, Audience, Event, Extent, Topic, World, parse, view};
use talewright_dialogue::{Dialogue, Saliency};

use crate::support::{files_below, render, run};

fn outside() -> PathBuf {
    std::env::var_os("TALEWRIGHT_OUTSIDE").expect("set TALEWRIGHT_OUTSIDE").into()
}

/// The functions that Yarn Spinner's own tests supply.
struct Supplied;

impl System for Supplied {
    fn name(&self) -> &'static str {
        "supplied"
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        Vec::new()
    }

    fn declare(&self, builder: &mut Builder<'_>) -> Compile {
        let (number, text) = (Parameter::Value(Type::Number), Parameter::Value(Type::Text));
        let faults_if_false = |given: &[Argument], span| {
            Ok(Expr::Binary(Binary::Divide, Box::new([1.into(), Expr::Sum(vec![given[0].value()])]), span))
        };
        builder.function("assert", Function::checked(&[Parameter::Value(Type::Bool)], Type::Number, faults_if_false));
        let sum = |given: &[Argument]| Expr::Sum(given.iter().map(Argument::value).collect());
        builder.function("add_three_operands", Function::new(&[number; 3], Type::Number, sum));
        for (name, parameters, value) in [
            ("dummy_number", vec![], Value::from(1)),
            ("dummy_bool", vec![], true.into()),
            ("dummy_string", vec![], "string".into()),
            ("set_objective_complete", vec![text], true.into()),
            ("is_objective_active", vec![text], true.into()),
            ("get_quest_status", vec![text], "InProgress".into()),
            ("some_function", vec![Parameter::AnyValue], true.into()),
        ] {
            builder.function(name, Function::new(&parameters, value.kind(), move |_| Expr::Const(value.clone())));
        }
        Box::new(|_| Box::new(Supplied))
    }
}

impl Rules for Supplied {
    fn verbs(&self) -> &[Verb] {
        &[]
    }
    fn parse(&self, _: &Reader<'_>, _: u8, _: &str) -> Result<Deed, Refusal> {
        unreachable!()
    }
    fn spell(&self, _: &Deed) -> String {
        unreachable!()
    }
    fn candidates(&self, _: &Reader<'_>, _: &mut dyn FnMut(Deed)) {}
    fn check(&self, _: &Reader<'_>, _: &Deed) -> Result<(), Refusal> {
        unreachable!()
    }
    fn act(&self, _: &mut Turn<'_>, _: &Deed) -> Result<(), Halt> {
        unreachable!()
    }
    fn view(&self, _: &Reader<'_>, _: &mut View) {}
    fn lower(&self, _: &Reader<'_>, _: &mut Model) {}
}

fn follow(script: &[u8], plan: &str) {
    let steps = plan.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let stated = steps.clone().find_map(|step| step.strip_prefix("saliency: "));
    let saliency = Saliency::NAMED.into_iter().find(|named| Some(named.0) == stated).map(|named| named.1);
    let files = Files::from_iter([("game.ini", &b"[game]\nid=t\nsystems=dialogue supplied"[..]), ("t.yarn", script)]);
    let loaded =
        talewright_core::load(&files, &[&Dialogue { is_rehearsal: true, saliency }, &Supplied], Default::default());
    let (game, actor) = (loaded.unwrap_or_else(|errors| panic!("{}", render(&errors))).game, ActorId(0));
    let mut world = World::new(&game, 1);
    world.begin(&game, actor, &mut Seeded).unwrap();
    let (mut shown, mut command) = (VecDeque::new(), Some("begin Start".to_owned()));
    for step in steps.chain(["---"]) {
        let (word, rest) = step.split_once(": ").unwrap_or((step, ""));
        match word {
            "saliency" => continue,
            "node" => command = Some(format!("begin {rest}")),
            "select" => command = Some(if rest == "0" { "next".to_owned() } else { format!("choose {rest}") }),
            "set" => {
                let (name, value) = rest[1..].split_once(" = ").unwrap();
                let value = value.parse::<bool>().map_or_else(|_| Value::Number(value.parse().unwrap()), Value::Bool);
                world.overwrite(actor, game.variable(name).unwrap(), value);
            }
            _ => {
                while let Some(typed) = command.take_if(|_| shown.is_empty()) {
                    let given = parse(&world.reader(&game, actor).unwrap(), &typed).unwrap();
                    let mut kind = "line";
                    for event in world.act(&game, actor, given, &mut Seeded).unwrap().events {
                        match event {
                            Event::Signal(signal, _) if game.signal(signal).topic == Topic::Command => kind = "command",
                            Event::Said(line) => {
                                shown.push_back(format!(
                                    "{}: `{}`",
                                    std::mem::replace(&mut kind, "line"),
                                    line.paragraphs(&game).concat()
                                ));
                            }
                            _ => {}
                        }
                    }
                    match view(&game, &world.zones()[0], Audience::Actor(actor), Extent::Near).speech() {
                        None => shown.push_back("stop".to_owned()),
                        Some(speech) if speech.answers.is_empty() => command = Some("next".to_owned()),
                        Some(speech) => shown.extend(speech.answers.iter().map(|answer| {
                            format!(
                                "option: `{}`{}",
                                answer.label,
                                if answer.command.is_some() { "" } else { " [disabled]" }
                            )
                        })),
                    }
                }
                if word == "---" {
                    assert!(shown.drain(..).all(|rest| rest == "stop"));
                    command = Some("begin Start".to_owned());
                } else {
                    assert_eq!(shown.pop_front().as_deref(), Some(step.trim_end_matches(" #hashtag")));
                }
            }
        }
    }
}

#[test]
#[ignore = "needs TALEWRIGHT_OUTSIDE"]
fn yarn_spinners_own_plans_pass_and_its_bad_scripts_are_refused() {
    let plans = files_below(&outside().join("yarn"), ".testplan");
    assert!(plans.len() > 20);
    for plan in plans {
        println!("{}", plan.display());
        follow(&fs::read(plan.with_extension("yarn")).unwrap(), &talewright_content::decode(&fs::read(plan).unwrap()));
    }
    for script in files_below(&outside().join("yarn/must-fail"), ".yarn") {
        let ran = run(script.parent().unwrap(), &format!("talk {} --json", script.file_name().unwrap().display()), "");
        assert_eq!(
            (ran.code, ran.json_lines()[0]["diagnostics"][0]["severity"].as_str()),
            (2, Some("error")),
            "{script:?}"
        );
    }
}

#[test]
#[ignore = "needs TALEWRIGHT_OUTSIDE"]
fn other_games_maps_measure_as_expected() {
    let expected: serde_json::Value =
        serde_json::from_slice(&fs::read(outside().join("map-info.json")).unwrap()).unwrap();
    for (path, expected) in expected.as_object().unwrap() {
        let ran = run(&outside(), &format!("map info {path} --json"), "");
        assert_eq!(if ran.code == 2 { "refused".into() } else { ran.json_lines().remove(0) }, *expected, "{path}");
    }
    let read = |name| fs::read_to_string(outside().join("movingai").join(name)).unwrap();
    assert_eq!(run(&outside(), "map path movingai/64room_000.map", read("queries.txt")).out, read("lengths.txt"));
}
