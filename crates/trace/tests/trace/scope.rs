use mazewalk_trace::log::{LogStep, TraceEvent, Value};
use mazewalk_trace::scope::Scope;

fn set(name: &str, is_global: bool, value: Option<i32>) -> TraceEvent {
    TraceEvent::Set { name: name.into(), is_global, value: value.map(Value::Integer) }
}

fn apply(scope: &mut Scope, events: &[TraceEvent]) {
    scope.apply(&LogStep { line: 1, events });
}

#[test]
fn a_local_hides_a_global_until_it_leaves_scope() {
    let mut scope = Scope::default();
    apply(&mut scope, &[TraceEvent::Call("main".into()), set("n", true, Some(1)), set("n", false, Some(2))]);
    assert_eq!(scope.integer("n"), Some(2));
    apply(&mut scope, &[set("n", false, Some(3))]);
    assert_eq!(scope.locals(), [("n".into(), Value::Integer(3))]);
    apply(&mut scope, &[set("n", false, None)]);
    assert_eq!(scope.integer("n"), Some(1));
}

#[test]
fn a_scripts_top_level_variables_are_global() {
    let mut scope = Scope::default();
    let text = TraceEvent::Set { name: "word".into(), is_global: false, value: Some(Value::Text("'a'".into())) };
    apply(&mut scope, &[set("n", false, Some(4)), text]);
    assert_eq!((scope.function(), scope.globals.len(), scope.integers().count()), ("", 2, 1));
}

#[test]
fn a_return_and_a_call_in_one_step_give_a_new_call() {
    let mut scope = Scope::default();
    apply(&mut scope, &[TraceEvent::Call("main".into()), TraceEvent::Call("dfs".into()), set("r", false, Some(5))]);
    apply(&mut scope, &[]);
    assert!(scope.entered().is_none());
    apply(&mut scope, &[TraceEvent::Return, TraceEvent::Call("dfs".into()), set("c", false, Some(6))]);
    let call = scope.entered().unwrap();
    assert_eq!((scope.kept, call.number, call.integers()), (1, 3, vec![6]));
    apply(&mut scope, &[TraceEvent::Return]);
    assert_eq!((scope.function(), scope.integer("c")), ("main", None));
}
