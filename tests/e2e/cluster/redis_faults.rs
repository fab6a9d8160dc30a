//! Redis dies, hangs, is emptied, or is lost by one node alone.

use crate::support::*;

const TURN_SECONDS: u32 = 5;

/// The outage outlasts a turn of a match on node 0, whose players are on node 1.
async fn endure(
    cluster: &mut Cluster,
    fail: impl AsyncFnOnce(&mut Redis),
    mend: impl AsyncFnOnce(&mut Redis),
) {
    let (untimed, timed) =
        (cluster.pair_at([0, 0], 0).await, cluster.pair_at([1, 1], TURN_SECONDS).await);
    let (mut onlooker, _) = untimed.players[0].at(&cluster.nodes[1]).watch(&untimed.id).await;
    let state = timed.state().await;
    fail(&mut cluster.redis).await;

    let (refusal, ()) = tokio::join!(
        timed.players[0].command(&timed.id, "resume"),
        sleep_ms(u64::from(TURN_SECONDS + 1) * 1000)
    );
    assert_eq!(refusal.refused(503, "unavailable")["reason"], "node_unreachable");
    let mut latecomer = timed.players[0].socket().await;
    let refusal = latecomer.ask(json!({"type": "watch", "match": timed.id})).await;
    assert_has(&refusal, json!({"code": "unavailable", "match": timed.id}));
    // What needs no other node goes on, so the load balancer must not drop them all.
    untimed.flip().await;
    assert_eq!(cluster.nodes[1].anonymous().page("/readyz").await.status, 200);
    mend(&mut cluster.redis).await;

    assert_eq!(timed.state().await["seq"], 0);
    timed.act(&state, "flip:a1").await.ok();
    let caught_up = |state: &Value| state["seq"] == 1 && state["seats"][0]["connected"] == true;
    onlooker.state_where(caught_up).await;
    cluster.until_online(&[0, 1], 2).await;
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn while_redis_is_dead_players_are_told_and_clocks_stand_still_and_then_all_recovers() {
    endure(&mut Cluster::of(2).await, Redis::kill, Redis::launch).await;
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_frozen_redis_counts_as_a_dead_one() {
    let (freeze, wake) = (
        async |redis: &mut Redis| redis.signal("STOP").await,
        async |redis: &mut Redis| redis.signal("CONT").await,
    );
    endure(&mut Cluster::of(2).await, freeze, wake).await;
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn an_emptied_redis_is_filled_again() {
    let cluster = Cluster::of(2).await;
    let pair = cluster.pair_at([0, 1], 0).await;
    let _sockets = [pair.players[0].socket().await, pair.players[1].socket().await];
    cluster.until_online(&[0, 1], 2).await;
    cluster.redis.ask::<()>("FLUSHALL").await;
    cluster.redis.ask::<()>("SCRIPT FLUSH").await;
    pair.flip().await;
    pair.flip().await;
    let _third = cluster.nodes[0].guest().await.socket().await;
    cluster.until_online(&[0, 1], 3).await;
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_node_that_alone_has_lost_redis_steps_aside_until_it_is_back() {
    let cluster = Cluster::of(2).await;
    let pair = cluster.pair_at([1, 1], 0).await;
    let (mut stranded, _) = cluster.nodes[0].anonymous().watch(&pair.id).await;
    cluster.redis.shut_out(0).await;
    cluster.until_without_matches(0).await;
    let readiness = async || cluster.nodes[0].anonymous().page("/readyz").await.status;
    assert_eq!(readiness().await, 503);
    pair.flip().await;

    cluster.redis.admit(0);
    stranded.state_where(|state| state["seq"] == 1).await;
    assert_eq!(readiness().await, 200);
}
