use crate::*;

#[tokio::test]
async fn an_append_is_all_or_nothing() {
    let db = Database::new().await;
    let first = [record(1, Body::TurnEnded { end: End::Done })];
    db.append(&first).await.unwrap();
    let state = async || {
        let status = db.store.conversation(db.id).await.unwrap().status;
        (db.store.records(db.id).await.unwrap(), status)
    };
    assert_eq!(problem(db.append(&[message(2), message(1)]).await), Some(ProblemKind::Storage));
    assert_eq!(state().await, (first.to_vec(), Status::Idle));

    // The status is written last, so its failure must take back the events too.
    db.execute("CREATE TRIGGER refuse BEFORE UPDATE ON conversations BEGIN SELECT RAISE(ABORT, 'no'); END").await;
    assert_eq!(problem(db.append(&[message(2)]).await), Some(ProblemKind::Storage));
    assert_eq!(state().await, (first.to_vec(), Status::Idle));

    db.execute("DROP TRIGGER refuse").await;
    db.append(&[message(2)]).await.unwrap();
    assert_eq!(state().await, (vec![first[0].clone(), message(2)], Status::Working));
}

#[tokio::test]
async fn events_come_in_pages_and_payloads_on_request() {
    let db = Database::new().await;
    db.append(&[1, 2, 3, 4, 5].map(message)).await.unwrap();
    for (after, page) in [(0, vec![1, 2]), (2, vec![3, 4]), (4, vec![5]), (5, vec![])] {
        let expected: Vec<_> = page.into_iter().map(|seq| message(seq).event).collect();
        assert_eq!(db.store.events(db.id, after, 2).await.unwrap(), expected);
    }
    assert_eq!(db.store.events(ConversationId(99), 0, 2).await.unwrap(), []);
    assert_eq!(db.store.payload(db.id, 3).await.unwrap(), message(3).payload);
    assert_eq!(problem(db.store.payload(db.id, 6).await), Some(ProblemKind::Gone));
}

#[tokio::test]
async fn status_and_unread_follow_the_events() {
    let db = Database::new().await;
    let check = async |records: &[Record], expected: (Status, bool, Time)| {
        db.append(records).await.unwrap();
        let it = db.store.conversation(db.id).await.unwrap();
        assert_eq!((it.status, it.unread, it.updated), expected);
        assert_eq!(db.store.working_conversations().await.unwrap() == [db.id], it.status == Status::Working);
    };
    let end = |seq| record(seq, Body::TurnEnded { end: End::Done });
    check(&[message(1)], (Status::Working, false, 10)).await;
    check(&[record(2, Body::Reply(Reply::default()))], (Status::Working, false, 10)).await;
    check(&[record(3, Body::CardRaised { card: Card::Approval { rows: vec![] } })], (Status::Waiting, false, 30)).await;
    check(&[end(4), message(5)], (Status::Working, false, 50)).await;
    check(&[end(6)], (Status::Idle, true, 60)).await;
    db.store.mark_read(db.id).await.unwrap();
    check(&[], (Status::Idle, false, 60)).await;
}

#[tokio::test]
async fn two_stores_see_each_other_and_only_one_gets_each_number() {
    let db = Database::new().await;
    let other = Store::open(&db.path).await.unwrap();
    let version = other.data_version().await.unwrap();
    assert_eq!(other.data_version().await.unwrap(), version);
    let all: Vec<_> = (1..=20).map(message).collect();
    for records in all.chunks(1) {
        let append = Append { conversation: db.id, records, sync: false };
        let (one, two) = tokio::join!(db.append(records), other.append(append));
        assert_ne!(one.is_ok(), two.is_ok());
    }
    assert_eq!(other.records(db.id).await.unwrap(), all);
    assert_ne!(other.data_version().await.unwrap(), version);
    assert_eq!(other.damage().await.unwrap(), [""; 0]);
}

#[tokio::test]
async fn what_a_newer_version_wrote_is_not_taken_for_damage() {
    let (db, newer) = (Database::new().await, Some(ProblemKind::NewerData));
    db.append(&[message(1)]).await.unwrap();
    db.execute(r#"UPDATE events SET version = 999, body = '{"type":"new"}', payload = '{"type":"new"}'"#).await;
    assert_eq!(problem(db.store.events(db.id, 0, 9).await), newer);
    assert_eq!(problem(db.store.records(db.id).await), newer);
    assert_eq!(problem(db.store.payload(db.id, 1).await), newer);
    db.execute(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         VALUES (9999, 'later', 1, x'00', 0)",
    )
    .await;
    assert_eq!(problem(Store::open(&db.path).await), newer);
}

#[tokio::test]
async fn a_file_that_is_no_database_is_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "notes".repeat(200)).unwrap();
    assert_eq!(problem(Store::open(file.path()).await), Some(ProblemKind::DamagedData));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "notes".repeat(200));
}

#[tokio::test]
async fn the_version_of_choices_moves_with_any_writer_but_a_step() {
    let database = Database::new().await;
    let version = async || database.store.choices_version().await.unwrap();
    let first = version().await;
    database.append(&[record(1, Body::Reply(Reply::default()))]).await.unwrap();
    assert_eq!(version().await, first);

    database.store.set_mode(database.id, Mode::Auto).await.unwrap();
    let second = version().await;
    database.execute("UPDATE conversations SET mode = 'ask'").await;
    let third = database.store.append_step(database.id, &record(2, Body::Reply(Reply::default()))).await.unwrap();
    assert!(first != second && second != third && third == version().await);
    assert_eq!(database.store.last_seq(database.id).await.unwrap(), 2);
}
